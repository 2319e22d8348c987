//! The commonest sums and comparisons, done on the spot with no slot asked.
//!
//! Nobody can change the slots of `int` or `float` from Python, so for exactly those
//! types the outcome of dispatch is known. A trace always goes the long way, to show
//! it.

use crate::int_math::floor_divmod;
use crate::schoolbook::long_sum;
use crate::*;

/// The value of a one-digit `int` that is not of a subclass.
#[inline(always)]
pub fn small_value(obj: &PyObject) -> Option<i64> {
    downcast_exact::<PyLongObject>(obj)?.compact()
}

#[inline(always)]
fn real_value(obj: &PyObject) -> Option<f64> {
    match downcast_exact::<PyFloatObject>(obj) {
        Some(x) => Some(x.value()),
        None => Some(small_value(obj)? as f64),
    }
}

/// The commonest operators, if both operands are plain numbers.
#[inline(always)]
pub fn quick_arithmetic(op: Op, a: &PyObject, b: &PyObject) -> Option<Owned> {
    if is_tracing() {
        return None;
    }
    let ints = downcast_exact::<PyLongObject>(a).zip(downcast_exact::<PyLongObject>(b));
    let Some((a, b)) = ints else {
        return Some(float(work_out(op, real_value(a)?, real_value(b)?)?));
    };
    let (Some(x), Some(y)) = (a.compact(), b.compact()) else {
        let is_sum = matches!(op, Op::Add | Op::Subtract);
        return if is_sum { long_sum(a, b, op == Op::Subtract).ok() } else { None };
    };
    Some(int(match op {
        Op::FloorDivide if y != 0 => floor_divmod(x, y).0,
        Op::Remainder if y != 0 => floor_divmod(x, y).1,
        _ => work_out(op, x, y)?,
    }))
}

#[inline(always)]
fn work_out<T: num_traits::NumOps>(op: Op, x: T, y: T) -> Option<T> {
    match op {
        Op::Add => Some(x + y),
        Op::Subtract => Some(x - y),
        Op::Multiply => Some(x * y),
        _ => None,
    }
}

/// `a < b` and the rest, if both are plain numbers.
#[inline(always)]
pub fn quick_comparison(a: &PyObject, b: &PyObject, op: CompareOp) -> Option<bool> {
    if is_tracing() {
        None
    } else if let Some(x) = small_value(a)
        && let Some(y) = small_value(b)
    {
        Some(holds(op, x.partial_cmp(&y)))
    } else {
        Some(holds(op, real_value(a)?.partial_cmp(&real_value(b)?)))
    }
}
