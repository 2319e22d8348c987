//! Short cuts for iterating, and for taking apart what that gives.

use built_ins::values::iterators::loop_next;
use built_ins::values::range_iterators::RangeIterator;

use super::Cursor;
use crate::eval::{Context, perform};
use crate::formulas::{Value, seen};
use crate::prelude::*;
use crate::spares::release;

/// The next item of a range, list, tuple or string, unless it has come to the end.
#[inline(always)]
fn plain_next(iterator: &PyObject) -> Option<Value> {
    match downcast_exact::<RangeIterator>(iterator) {
        Some(range) => range.advance().map(Value::Int),
        // SAFETY: the item is counted before any Python runs.
        None => unsafe { next_in_row(iterator) }.map(|item| Value::Object(seen(item))),
    }
}

/// Whether an iterator that has no plain item is at its end, and only the loop has it.
#[inline(always)]
fn is_spent(iterator: &PyObject) -> bool {
    // SAFETY: no Python runs meanwhile.
    let row = as_row_iterator(iterator).and_then(|this| unsafe { this.it_seq.peek() });
    let is_plain =
        |row: &PyObject| type_of(row).is(&LIST_TYPE) || type_of(row).is(&TUPLE_TYPE);
    iterator.ob_refcnt.get() == 1 && row.is_some_and(is_plain)
}

pub fn start<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    at.answer(1, get_iter(at.peek(1)), cx)
}

#[inline(always)]
pub fn next_item<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let item = sure!(plain_next(at.peek(1)), next_by_slot(at, cx));
    release(at.exchange(at.this().destination, item));
    at.next()
}

#[inline(never)]
fn next_by_slot<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    match if is_spent(at.peek(1)) { Ok(None) } else { loop_next(at.peek(1)) } {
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
