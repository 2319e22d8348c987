//! Short cuts for iterating, and for making and taking apart small tuples.

use built_ins::values::iterators::loop_next;

use super::Cursor;
use crate::eval::{Context, perform};
use crate::prelude::*;

/// The next item of a list's own iterator, unless it has come to the end.
#[inline(always)]
fn next_in_list(iterator: &PyObject) -> Option<Owned> {
    if !std::ptr::eq(iterator.ob_type.get(), ITERATOR_TYPES[1].address()) {
        return None;
    }
    // SAFETY: those types all have this struct, and no Python runs while the list is in view.
    let (this, row) = unsafe {
        let this = &*iterator.as_ptr().cast::<PyIterObject>();
        (this, downcast_exact::<PyListObject>(this.it_seq.peek()?)?)
    };
    row.item(this.it_index.get()).inspect(|_| this.it_index.update(|i| i + 1))
}

/// Its second operand is how many steps away the end of the loop is.
pub fn next_item<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let iterator = at.peek(1);
    if let Some(item) = next_in_list(iterator) {
        return at.give(item);
    }
    match loop_next(iterator) {
        Ok(Some(item)) => at.give(item),
        Ok(None) => {
            at.discard(1);
            at.moved(at.this().operands[1] as i32)
        }
        Err(error) => cx.raise(error),
    }
}

pub fn unpack<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let (first, count) = (at.down(1), at.this().operands[0] as usize);
    let row =
        downcast_exact::<PyTupleObject>(at.peek(1)).filter(|row| row.count() == count);
    let (items, whole) = (sure!(row, perform(at, cx)).items(), at.place(first).take());
    for (i, item) in (first..).zip(items.iter().rev()) {
        at.fill(i, Some(StackRef::new(item.clone())));
    }
    drop(whole);
    at.moved(1)
}

pub fn pair<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    let new = tuple_of(&[at.peek(2), at.peek(1)]);
    at.discard(2);
    at.give(new)
}

pub fn append<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let row = downcast_exact::<PyListObject>(at.peek(at.this().operands[0] + 1));
    let row = sure!(row.filter(|row| row.count() < MAX_ITEMS), perform(at, cx));
    row.append(sure!(at.place(at.down(1)).take(), at.moved(1)).into_owned());
    at.moved(1)
}
