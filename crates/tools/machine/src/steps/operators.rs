//! Short cuts for one operator, comparison, test or pair of square brackets.

use built_ins::values::slicing::plain_slice;

use super::{Cursor, dunders};
use crate::eval::{Context, operate};
use crate::prelude::*;

/// Its operand says whether the operator is an augmented one.
pub fn binary<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let cache = unsafe { at.data::<OperatorCache>() };
    let (a, b, in_place) = (at.peek(2), at.peek(1), at.this().operand == 1);
    let result = match type_of(a).has(flags::HEAPTYPE) {
        true => dunders::binary(cache.op(), in_place, a, b),
        false => {
            cache.apply(a, b).map(Ok).or_else(|| on_others(cache.op(), in_place, a, b))
        }
    };
    at.answer_left_first(sure!(result, operate(at, cx)), cx)
}

/// Any other operands. A long string is left to the long way, which may add to it in place.
#[inline(never)]
fn on_others(op: Op, in_place: bool, a: &PyObject, b: &PyObject) -> Option<PyResult> {
    let Some(text) = downcast_exact::<PyUnicodeObject>(a).filter(|_| op == Op::Add)
    else {
        return (!in_place).then(|| binary_op(op, a, b));
    };
    let (head, tail) = (text.as_str(), downcast_exact::<PyUnicodeObject>(b)?.as_str());
    let is_short =
        (1..64).contains(&head.len()) && (1..MAX_ITEMS / 2).contains(&tail.len());
    is_short.then(|| {
        let mut whole = String::with_capacity(head.len() + tail.len());
        whole.extend([head, tail]);
        Ok(string(whole))
    })
}

pub fn compare<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this.
    let &op = unsafe { at.data::<CompareOp>() };
    at.answer(2, rich_compare(at.peek(2), at.peek(1), op), cx)
}

pub fn jump_if<'a, const WANTED: bool>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    let truth = sure!(plain_truth(at.peek(1)), operate(at, cx));
    at.discard(1);
    at.jumping_if(truth == WANTED)
}

pub fn item<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let (obj, key) = (at.peek(2), at.peek(1));
    let result = dunders::call_dunder(name!("__getitem__"), &[obj, key]);
    at.answer_left_first(result.unwrap_or_else(|| get_item(obj, key)), cx)
}

pub fn slice<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let piece = plain_slice(at.peek(3), at.peek(2), at.peek(1));
    at.answer(3, Ok(sure!(piece, operate(at, cx))), cx)
}

pub fn store_item<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let (value, obj, key) = (at.peek(3), at.peek(2), at.peek(1));
    let result = match dunders::call_dunder(name!("__setitem__"), &[obj, key, value]) {
        Some(result) => result.map(drop),
        None => set_item(obj, key, value),
    };
    at.done(3, result, cx)
}
