//! Comparing numbers, exactly.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::FromPrimitive;
use object_header::{PyObject, trace};
use type_object::{CompareOp, PyResult, cast, downcast};

use crate::{PyFloatObject, PyLongObject, boolean, both_ints, not_implemented};

/// Whether `op` is true of two things in this order. `None` is a NaN's "neither".
pub fn satisfied_by(op: CompareOp, order: Option<Ordering>) -> bool {
    match op {
        CompareOp::Lt => order.is_some_and(Ordering::is_lt),
        CompareOp::Le => order.is_some_and(Ordering::is_le),
        CompareOp::Eq => order == Some(Ordering::Equal),
        CompareOp::Ne => order != Some(Ordering::Equal),
        CompareOp::Gt => order.is_some_and(Ordering::is_gt),
        CompareOp::Ge => order.is_some_and(Ordering::is_ge),
    }
}

/// The same as `True` or `False`, for a slot to return.
pub fn comparison(op: CompareOp, order: Option<Ordering>) -> PyResult {
    Ok(boolean(satisfied_by(op, order)))
}

/// The `tp_richcompare` of `int`. It knows only integers.
pub fn long_richcompare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    comparison(op, Some(a.compare(b)))
}

/// The `tp_richcompare` of `float`. It knows floats and integers.
pub fn float_richcompare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let x = cast::<PyFloatObject>(a)?.value();
    if let Some(y) = downcast::<PyFloatObject>(b) {
        comparison(op, x.partial_cmp(&y.value()))
    } else if let Some(n) = downcast::<PyLongObject>(b) {
        comparison(op, compare_float_with_int(x, n))
    } else {
        not_implemented()
    }
}

/// Turning a large integer into a float would round it, so convert the other way.
fn compare_float_with_int(x: f64, n: &PyLongObject) -> Option<Ordering> {
    if let Some(small) = n.compact() {
        return x.partial_cmp(&(small as f64));
    }
    trace!("Make the float an integer, which is exact, and compare the two.");
    let Some(whole) = BigInt::from_f64(x) else {
        // An infinity is beyond every integer, and a NaN has no order at all.
        return x.partial_cmp(&0.0);
    };
    match whole.cmp(&n.to_big()) {
        Ordering::Equal => x.fract().partial_cmp(&0.0),
        unequal => Some(unequal),
    }
}
