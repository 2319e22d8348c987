//! `+` and `*` try the sequence suite once the number suite has declined.
//!
//! These two functions take the place of chapter 3's.

use number_methods::{Op, binary_iop1, binary_op1, has_index, index_as_isize};
use number_methods::{unsupported_inplace, unsupported_operands};
use object_header::{PyObject, trace};
use type_object::{BinaryFunc, OVERFLOW_ERROR, PyResult, Suite, TYPE_ERROR};
use type_object::{raise, type_of};

use crate::{PySequenceMethods, SizeArgFunc, sequence_slot};

/// `PyNumber_Add` and its siblings: `a + b`, `a * b` and so on.
///
/// ```
/// use containers::*;
///
/// run(|| {
///     let twice = binary_op(Op::Multiply, &int(2), &string("ab"))?;
///     assert_eq!(as_str(&twice), Some("abab"));
///     Ok(())
/// });
/// ```
pub fn binary_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    if let Some(result) = binary_op1(op, a, b)? {
        return Ok(result);
    }
    let repeat_of = |obj| sequence_slot(obj, |sq| &sq.sq_repeat);
    match (op, sequence_slot(a, |sq| &sq.sq_concat), repeat_of(a), repeat_of(b)) {
        (Op::Add, Some(sq_concat), _, _) => concat(sq_concat, a, b),
        (Op::Multiply, _, Some(sq_repeat), _) => repeat(sq_repeat, a, b),
        (Op::Multiply, _, _, Some(sq_repeat)) => repeat(sq_repeat, b, a),
        _ => Err(unsupported_operands(op.symbol(), a, b)),
    }
}

/// The value that `a += b`, `a *= b` and so on store back in `a`.
pub fn inplace_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    if let Some(result) = binary_iop1(op, a, b)? {
        return Ok(result);
    }
    let suite = PySequenceMethods::of(type_of(a));
    let extend = suite.and_then(|sq| sq.sq_inplace_concat.get().or(sq.sq_concat.get()));
    let times = suite.and_then(|sq| sq.sq_inplace_repeat.get().or(sq.sq_repeat.get()));
    match (op, extend, times, sequence_slot(b, |sq| &sq.sq_repeat)) {
        (Op::Add, Some(slot), _, _) => concat(slot, a, b),
        (Op::Multiply, _, Some(slot), _) => repeat(slot, a, b),
        (Op::Multiply, _, _, Some(slot)) if suite.is_none() => repeat(slot, b, a),
        _ => Err(unsupported_inplace(op, a, b)),
    }
}

fn concat(slot: BinaryFunc, sequence: &PyObject, other: &PyObject) -> PyResult {
    trace!("No number slot took it, so ask `{}` to concatenate.", type_of(sequence));
    slot(sequence, other)
}

fn repeat(slot: SizeArgFunc, sequence: &PyObject, count: &PyObject) -> PyResult {
    trace!("No number slot took it, so ask `{}` to repeat.", type_of(sequence));
    if !has_index(count) {
        let ty = type_of(count);
        raise!(TYPE_ERROR, "can't multiply sequence by non-int of type '{ty}'");
    }
    slot(sequence, index_as_isize(count, &OVERFLOW_ERROR)?)
}
