//! Short cuts for arithmetic, comparisons, tests and square brackets.

use super::Cursor;
use super::operands::{Source, step_back};
use crate::eval::{Context, perform};
use crate::prelude::*;

/// The commonest operators, each of which is given steps of its own.
pub const COMMON: [Op; 3] = [Op::Add, Op::Subtract, Op::Multiply];

/// `OP` is the operator's position in [`COMMON`], or for any other, past the end.
pub fn arithmetic<'a, const A: Source, const B: Source, const OP: usize>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache, and by that cache's operator.
    let cache = unsafe {
        let cache = at.cache::<OperatorCache>();
        std::hint::assert_unchecked(OP >= COMMON.len() || cache.op() == COMMON[OP]);
        cache
    };
    let result = sure!(
        at.both(A, B).and_then(|(a, b)| cache.apply(a, b)),
        step_back(A, B, at, cx)
    );
    at.consume(A, 0);
    at.consume(B, 1);
    at.give(result)
}

/// A comparison, and the answer on which the jump that follows it is taken.
pub struct Test(pub CompareOp, pub bool);

pub fn compare_and_jump<'a, const A: Source, const B: Source>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let &Test(op, jumps_on) = unsafe { at.cache() };
    let truth = at.both(A, B).and_then(|(a, b)| plain_comparison(a, b, op));
    let truth = sure!(truth, step_back(A, B, at, cx));
    at.consume(B, 1);
    at.consume(A, 0);
    at.jumping_if(truth == jumps_on)
}

/// `is None` or the like, where the constant is the only object of its kind.
pub fn identify_and_jump<'a, const A: Source, const B: Source>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let &Test(_, jumps_on) = unsafe { at.cache() };
    let truth = sure!(at.both(A, B).map(|(a, b)| a.is(b)), step_back(A, B, at, cx));
    at.consume(A, 0);
    at.jumping_if(truth == jumps_on)
}

pub fn jump_if<'a, const WANTED: bool>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    let value = at.peek(1);
    let truth = if let Some(n) = downcast_exact::<PyLongObject>(value) {
        !n.digits().is_empty()
    } else if let Some(row) = downcast_exact::<PyListObject>(value) {
        row.count() > 0
    } else {
        sure!(as_bool(value).or(value.is(&NONE).then_some(false)), perform(at, cx))
    };
    at.discard(1);
    at.jumping_if(truth == WANTED)
}

pub fn item<'a, const A: Source, const B: Source>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    let item = sure!(
        at.both(A, B).and_then(|(obj, key)| quick_item(obj, key)),
        step_back(A, B, at, cx)
    );
    at.consume(A, 0);
    at.consume(B, 1);
    at.give(item)
}

/// The value is on the stack, under any operands that are there too.
pub fn store_item<'a, const A: Source, const B: Source>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    let place = at.this().destination as u32;
    let stored = at.both(A, B).zip(at.look_at(place));
    let old = stored.and_then(|((obj, key), value)| quick_store(obj, key, value));
    quick_drop(sure!(old, step_back(A, B, at, cx)));
    at.consume(B, 1);
    at.consume(A, 0);
    at.store(place, None);
    at.next()
}
