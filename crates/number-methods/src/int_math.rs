//! The number slots of `int`.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};
use object_header::{NONE, PyObject};
use type_object::{OVERFLOW_ERROR, PyResult, downcast, raise};

use crate::support::{checked_modpow, checked_pow, division_by_zero};
use crate::{PyLongObject, big_int, float, float_pow, int, not_implemented};

/// Both operands as integers, or `None` if either is something else.
pub(crate) fn both_ints<'a>(
    a: &'a PyObject,
    b: &'a PyObject,
) -> Option<(&'a PyLongObject, &'a PyLongObject)> {
    Some((downcast(a)?, downcast(b)?))
}

pub(crate) fn long_add(a: &PyObject, b: &PyObject) -> PyResult {
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    match (a.compact(), b.compact()) {
        (Some(x), Some(y)) => Ok(int(x + y)),
        _ => big_int(&(a.to_big() + b.to_big())),
    }
}

/// An operation that the library does, whatever the sizes.
pub(crate) fn by_library(
    a: &PyObject,
    b: &PyObject,
    operation: fn(BigInt, BigInt) -> PyResult<BigInt>,
) -> PyResult {
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    big_int(&operation(a.to_big(), b.to_big())?)
}

/// Rust's `/` and `%` round towards zero. Python's round down.
pub(crate) fn floor_divmod(x: BigInt, y: BigInt) -> PyResult<(BigInt, BigInt)> {
    if y == BigInt::ZERO {
        return division_by_zero();
    }
    let (quotient, remainder) = x.div_rem(&y);
    if remainder != BigInt::ZERO && remainder.is_negative() != y.is_negative() {
        return Ok((quotient - 1, remainder + y));
    }
    Ok((quotient, remainder))
}

/// Converting each to a float first would round three times, and might overflow.
pub(crate) fn long_true_divide(a: &PyObject, b: &PyObject) -> PyResult {
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    if b.compact() == Some(0) {
        return division_by_zero();
    }
    let sign = if a.is_negative() == b.is_negative() { 1.0 } else { -1.0 };
    match BigRational::new_raw(a.to_big().abs(), b.to_big().abs()).to_f64() {
        Some(quotient) if quotient.is_finite() => Ok(float(sign * quotient)),
        _ => raise!(OVERFLOW_ERROR, "integer division result too large for a float"),
    }
}

pub(crate) fn long_pow(a: &PyObject, b: &PyObject, modulus: &PyObject) -> PyResult {
    let Some((base, exponent)) = both_ints(a, b) else { return not_implemented() };
    if let Some(modulus) = downcast::<PyLongObject>(modulus) {
        big_int(&checked_modpow(base.to_big(), exponent.to_big(), modulus.to_big())?)
    } else if !modulus.is(&NONE) {
        not_implemented()
    } else if exponent.is_negative() {
        float_pow(a, b, modulus)
    } else {
        by_library(a, b, checked_pow)
    }
}
