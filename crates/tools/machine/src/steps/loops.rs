//! Short cuts for iterating, and for taking apart what that gives.

use built_ins::values::iterators::loop_next;
use built_ins::values::range_iterators::RangeIterator;

use super::{Cursor, dunders, plain};
use crate::eval::{Context, perform};
use crate::formulas::Value;
use crate::objects::as_generator;
use crate::prelude::*;
use crate::resuming::{next_of_generator, resume_quickly};
use crate::spares::release;

/// Whether an iterator that has no plain item is at its end, and only the loop has it.
#[inline(always)]
fn is_spent(iterator: &PyObject) -> bool {
    // SAFETY: no Python runs meanwhile.
    let row = as_row_iterator(iterator).and_then(|this| unsafe { this.it_seq.peek() });
    let is_plain =
        |row: &PyObject| type_of(row).is(&LIST_TYPE) || type_of(row).is(&TUPLE_TYPE);
    iterator.ob_refcnt.get() == 1 && row.is_some_and(is_plain)
}

/// A tuple, or such a thing as a named tuple, which iterates as one does.
fn as_plain_row(obj: &PyObject) -> Option<&PyTupleObject> {
    downcast(obj).filter(|_| type_of(obj).tp_iter.same_as(&TUPLE_TYPE.tp_iter))
}

pub fn start<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    at.answer(1, get_iter(at.peek(1)), cx)
}

#[inline(always)]
pub fn next_item<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let iterator = at.peek(1);
    if let Some(this) = as_iterator_among(iterator, 1..3)
        // SAFETY: the item is counted at once.
        && let Some(item) = unsafe { this.it_seq.peek().and_then(|row| item_in_row(row, this.it_index.get().try_into().ok()?)) }
    {
        this.it_index.update(|i| i + 1);
        return at.give(item.new_ref());
    } else if downcast_exact::<RangeIterator>(iterator).is_some() {
        return next_number(at, cx);
    }
    next_by_slot(at, cx)
}

#[inline(never)]
fn next_number<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let range = downcast_exact::<RangeIterator>(at.peek(1));
    let number = sure!(range.and_then(RangeIterator::advance), next_by_slot(at, cx));
    at.assign(at.this().destination, Value::Int(number), at.next())
}

#[inline(never)]
fn next_by_slot<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let iterator = at.peek(1);
    let next = if downcast_exact::<PyGenObject>(iterator).is_some() {
        next_of_generator(iterator)
    } else if is_spent(iterator) {
        Ok(None)
    } else if let Some(item) = dunders::call_dunder(name!("__next__"), &[iterator]) {
        catch(&STOP_ITERATION, item)
    } else {
        loop_next(iterator)
    };
    match next {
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
        return plain::go_round(at, cx);
    }
    cx.frame.position.set(start.this().position as usize);
    next_item(start, cx)
}

/// `yield from` or `await`, when that only asks a generator or a coroutine to go on.
pub fn delegate<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let inner = as_generator(at.peek(2)).filter(|_| at.peek(1).is(&NONE));
    match sure!(inner.and_then(|inner| resume_quickly(inner, &NONE)), perform(at, cx)) {
        Ok(Exit::Yield(item)) => {
            at.store(at.down(1), Some(StackRef::new(item)));
            plain::suspend(at, cx)
        }
        Ok(Exit::Return(value)) => at.answer(2, Ok(value), cx),
        Err(error) => cx.raise(error),
    }
}

/// `a, b = pair`. Its operand is the place of `a`, and its destination that of `b`.
pub fn unpack_pair<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let items = downcast_exact::<PyTupleObject>(at.peek(1)).map(PyTupleObject::items);
    let Some([a, b]) = items else { return unpack_into(2, at, cx) };
    let (a, b) = (StackRef::new(a.clone()), StackRef::new(b.clone()));
    at.store(at.down(1), None);
    at.store(at.this().operand, Some(a));
    at.moved(3).without(at.place(at.this().destination).replace(Some(b)))
}

/// Its length takes in any instructions that store the first items in variables.
pub fn unpack<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    unpack_into(at.this().operand, at, cx)
}

#[inline(never)]
fn unpack_into<'a>(count: u32, at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let first = at.down(1);
    let items = match downcast_exact::<PyListObject>(at.peek(1)) {
        // SAFETY: they are counted before any Python runs.
        Some(list) => unsafe { items_in(list) },
        None => sure!(as_plain_row(at.peek(1)), perform(at, cx)).items(),
    };
    if items.len() != count as usize {
        return perform(at, cx);
    }
    let whole = at.place(first).take();
    for (i, item) in (first as usize..).zip(items.iter().rev()) {
        at.fill(i as u32, Some(StackRef::new(item.clone())));
    }
    release(whole);
    for i in 1..at.this().length {
        let store = at.moved(i.into());
        store.store(store.this().operand, store.place(store.down(1)).take());
    }
    at.next()
}
