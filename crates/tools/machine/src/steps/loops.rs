//! Short cuts for iterating, and for making and taking apart tuples.

use built_ins::values::iterators::loop_next;
use built_ins::values::range_iterators::RangeIterator;

use super::Cursor;
use crate::eval::{Context, perform};
use crate::formulas::{Value, seen};
use crate::prelude::*;
use crate::spares::release;

/// The next item of a range, list, tuple or string, unless it has come to the end.
#[inline(always)]
fn next_in_row(iterator: &PyObject) -> Option<Value> {
    if let Some(range) = downcast_exact::<RangeIterator>(iterator) {
        return range.advance().map(Value::Int);
    }
    ITERATOR_TYPES[1..5].iter().find(|ty| iterator.ob_type.get() == ty.address())?;
    // SAFETY: those types all have this struct, and the item is counted before any Python runs.
    unsafe {
        let this = &*iterator.as_ptr().cast::<PyIterObject>();
        let item =
            item_at(this.it_seq.peek()?, i64::try_from(this.it_index.get()).ok()?)?;
        this.it_index.update(|i| i + 1);
        Some(Value::Object(seen(item)))
    }
}

#[inline(always)]
pub fn next_item<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let item = sure!(next_in_row(at.peek(1)), next_by_slot(at, cx));
    release(at.exchange(at.this().destination, item));
    at.next()
}

#[inline(never)]
fn next_by_slot<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    match loop_next(at.peek(1)) {
        Ok(Some(item)) => at.give(item),
        Ok(None) => {
            at.discard(1);
            at.jumping_if(true)
        }
        Err(error) => cx.raise(error),
    }
}

/// The end of a `for` loop's body, and then its start.
pub fn go_round_for_more<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let start = at.jumping_if(true);
    if host::needs_attention() {
        return cx.attend(start);
    }
    cx.frame.position.set(start.this().position as usize);
    next_item(start, cx)
}

/// Its length takes in any instructions that store the first items in variables.
pub fn unpack<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let (first, count) = (at.down(1), at.this().operand);
    let items = match downcast_exact::<PyListObject>(at.peek(1)) {
        // SAFETY: they are counted before any Python runs.
        Some(list) => unsafe { items_in(list) },
        None => {
            sure!(downcast_exact::<PyTupleObject>(at.peek(1)), perform(at, cx)).items()
        }
    };
    if items.len() != count as usize {
        return perform(at, cx);
    }
    let whole = at.place(first).take();
    for (i, item) in (first..).zip(items.iter().rev()) {
        at.fill(i, Some(StackRef::new(item.clone())));
    }
    release(whole);
    for i in 1..at.this().length {
        super::plain::store_fast(at.moved(i.into()), cx);
    }
    at.next()
}

pub fn pack<'a>(at: Cursor<'a>, _: &mut Context<'a>) -> Cursor<'a> {
    let places = at.down(at.this().operand)..at.this().top;
    at.give(tuple_from(
        places.map(|i| at.place(i).take().map_or_else(none, StackRef::into_owned)),
    ))
}

pub fn append<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let row = downcast_exact::<PyListObject>(at.peek(at.this().operand + 1));
    let row = sure!(row.filter(|row| row.count() < MAX_ITEMS), perform(at, cx));
    quick_append(row, sure!(at.place(at.down(1)).take(), at.moved(1)).into_owned());
    at.moved(1)
}
