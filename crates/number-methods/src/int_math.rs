//! The number slots of `int`.

use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::float_math::float_pow;
use crate::int::int_as;
use crate::schoolbook::{MOST_PAIRS, long_product, long_sum, short_remainder};
use crate::*;

pub(crate) fn fill_int_suite(nb: &PyNumberMethods) {
    nb.nb_add.set(long_add);
    nb.nb_subtract.set(long_sub);
    nb.nb_multiply.set(long_mul);
    nb.nb_floor_divide.set(long_div);
    nb.nb_remainder.set(long_mod);
    nb.nb_true_divide.set(long_true_divide);
    nb.nb_power.set(long_pow);
    nb.nb_lshift.set(long_lshift);
    nb.nb_rshift.set(long_rshift);
    nb.nb_and.set(|a, b| arithmetic(a, b, |x, y| x & y, |x, y| Ok(x & y)));
    nb.nb_xor.set(|a, b| arithmetic(a, b, |x, y| x ^ y, |x, y| Ok(x ^ y)));
    nb.nb_or.set(|a, b| arithmetic(a, b, |x, y| x | y, |x, y| Ok(x | y)));
    nb.nb_negative.set(|n| transform(n, |x| -x, |x| -x));
    nb.nb_absolute.set(|n| transform(n, i64::abs, |x| x.abs()));
    nb.nb_invert.set(|n| transform(n, |x| !x, |x| !x));
    nb.nb_bool.set(|n| Ok(!cast::<PyLongObject>(n)?.digits().is_empty()));
    nb.nb_float.set(|n| Ok(float(cast::<PyLongObject>(n)?.to_f64()?)));
    nb.nb_positive.set(long_long);
    nb.nb_int.set(long_long);
    nb.nb_index.set(long_long);
}

/// Both operands as integers, or `None` if either is something else.
#[inline]
pub(crate) fn both_ints<'a>(
    a: &'a PyObject,
    b: &'a PyObject,
) -> Option<(&'a PyLongObject, &'a PyLongObject)> {
    downcast(a).zip(downcast(b))
}

fn long_add(a: &PyObject, b: &PyObject) -> PyResult {
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    match (a.compact(), b.compact()) {
        (Some(x), Some(y)) => Ok(int(x + y)),
        _ => long_sum(a, b, false),
    }
}

fn long_sub(a: &PyObject, b: &PyObject) -> PyResult {
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    match (a.compact(), b.compact()) {
        (Some(x), Some(y)) => Ok(int(x - y)),
        _ => long_sum(a, b, true),
    }
}

fn long_mul(a: &PyObject, b: &PyObject) -> PyResult {
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    match (a.compact(), b.compact()) {
        (Some(x), Some(y)) => Ok(int(x * y)),
        _ if a.item_count().saturating_mul(b.item_count()) <= MOST_PAIRS => {
            long_product(a, b)
        }
        _ => by_library(a, b, big_multiply),
    }
}

type BigOperation = fn(BigInt, BigInt) -> PyResult<BigInt>;

/// An operation that cannot outgrow a word: `small` if both fit in one, or else `big`.
#[inline]
fn arithmetic(
    a: &PyObject,
    b: &PyObject,
    small: fn(i64, i64) -> i64,
    big: BigOperation,
) -> PyResult {
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    match (a.word(), b.word()) {
        (Some(x), Some(y)) => Ok(int(small(x, y))),
        _ => by_library(a, b, big),
    }
}

#[inline(never)]
fn by_library(a: &PyLongObject, b: &PyLongObject, operation: BigOperation) -> PyResult {
    big_int(&operation(a.to_big(), b.to_big())?)
}

fn transform(
    n: &PyObject,
    small: fn(i64) -> i64,
    big: fn(BigInt) -> BigInt,
) -> PyResult {
    let n = cast::<PyLongObject>(n)?;
    n.compact().map_or_else(|| big_int(&big(n.to_big())), |x| Ok(int(small(x))))
}

fn long_long(n: &PyObject) -> PyResult {
    int_as(&INT_TYPE, cast(n)?)
}

fn big_multiply(x: BigInt, y: BigInt) -> PyResult<BigInt> {
    check_size(log2(&x) + log2(&y))?;
    Ok(x * y)
}

/// The base-two logarithm of the magnitude. Minus infinity for zero.
fn log2(n: &BigInt) -> f64 {
    let dropped = n.bits().saturating_sub(64);
    (n.magnitude() >> dropped).to_f64().unwrap_or(0.0).log2() + dropped as f64
}

/// Refuses a result by its logarithm, which is known before any work is done.
fn check_size(log2: f64) -> PyResult<()> {
    if log2 >= MAX_INT_BITS as f64 {
        raise!(UNSUPPORTED, "integers of more than {MAX_INT_BITS} bits");
    }
    Ok(())
}

#[inline]
fn check_divisor(a: &PyObject, b: &PyObject) -> PyResult<()> {
    if both_ints(a, b).is_some_and(|(_, b)| b.compact() == Some(0)) {
        raise!(ZERO_DIVISION_ERROR, "division by zero");
    }
    Ok(())
}

/// Rust's `/` and `%` round towards zero. Python's round down.
#[inline(always)]
pub(crate) fn floor_divmod(x: i64, y: i64) -> (i64, i64) {
    let (quotient, remainder) = (x / y, x % y);
    if remainder != 0 && (remainder < 0) != (y < 0) {
        return (quotient - 1, remainder + y);
    }
    (quotient, remainder)
}

fn long_div(a: &PyObject, b: &PyObject) -> PyResult {
    check_divisor(a, b)?;
    arithmetic(a, b, |x, y| floor_divmod(x, y).0, |x, y| Ok(x.div_floor(&y)))
}

fn long_mod(a: &PyObject, b: &PyObject) -> PyResult {
    check_divisor(a, b)?;
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    match (a.word(), b.word()) {
        (Some(x), Some(y)) => Ok(int(floor_divmod(x, y).1)),
        (None, Some(y)) => Ok(int(short_remainder(a, y))),
        _ => by_library(a, b, |x, y| Ok(x.mod_floor(&y))),
    }
}

fn long_true_divide(a: &PyObject, b: &PyObject) -> PyResult {
    check_divisor(a, b)?;
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    if let (Some(x), Some(y)) = (a.compact(), b.compact()) {
        return Ok(float(x as f64 / y as f64));
    }
    // Converting each to a float first would round three times, and might overflow.
    let sign = if a.is_negative() == b.is_negative() { 1.0 } else { -1.0 };
    match BigRational::new_raw(a.to_big().abs(), b.to_big().abs()).to_f64() {
        Some(quotient) if quotient.is_finite() => Ok(float(sign * quotient)),
        _ => raise!(OVERFLOW_ERROR, "integer division result too large for a float"),
    }
}

fn long_pow(a: &PyObject, b: &PyObject, modulus: &PyObject) -> PyResult {
    let Some((base, exponent)) = both_ints(a, b) else { return not_implemented() };
    if let Some(modulus) = downcast::<PyLongObject>(modulus) {
        big_int(&modular_power(base.to_big(), exponent.to_big(), modulus.to_big())?)
    } else if !modulus.is(&NONE) {
        not_implemented()
    } else if exponent.is_negative() {
        float_pow(a, b, modulus)
    } else {
        big_int(&plain_power(base.to_big(), exponent.to_big())?)
    }
}

fn plain_power(base: BigInt, exponent: BigInt) -> PyResult<BigInt> {
    if base.bits() <= 1 && !exponent.is_zero() {
        // The powers of 0, 1 and -1 only alternate, however large the exponent.
        return Ok(if exponent.is_odd() { base } else { base.abs() });
    }
    let exponent = exponent.to_u32().unwrap_or(u32::MAX);
    check_size(log2(&base) * f64::from(exponent))?;
    Ok(base.pow(exponent))
}

fn modular_power(base: BigInt, exponent: BigInt, modulus: BigInt) -> PyResult<BigInt> {
    if modulus.is_zero() {
        raise!(VALUE_ERROR, "pow() 3rd argument cannot be 0");
    }
    let base =
        if exponent.is_negative() { base.modinv(&modulus.abs()) } else { Some(base) };
    match base {
        Some(base) => Ok(base.modpow(&exponent.abs(), &modulus)),
        None => raise!(VALUE_ERROR, "base is not invertible for the given modulus"),
    }
}

/// A shift's count, or the largest word if it is larger still.
fn shift_count(count: &PyLongObject) -> PyResult<u64> {
    if count.is_negative() {
        raise!(VALUE_ERROR, "negative shift count");
    }
    Ok(count.compact().or_else(|| count.to_big().to_i64()).unwrap_or(i64::MAX) as u64)
}

/// CPython allows an integer only so many digits that 63 bits can count its bits.
const MAX_DIGITS: u64 = i64::MAX as u64 / DIGIT_BITS as u64;

fn long_lshift(a: &PyObject, b: &PyObject) -> PyResult {
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    match (a.compact(), shift_count(b)?) {
        (Some(0), _) => Ok(int(0)),
        (Some(x), count @ ..32) => Ok(int(x << count)),
        (_, count) => {
            let digits = a.digits().len() as u64 + count.div_ceil(DIGIT_BITS.into());
            if digits > MAX_DIGITS {
                raise!(OVERFLOW_ERROR, "too many digits in integer");
            }
            let value = a.to_big();
            check_size(log2(&value) + count as f64)?;
            big_int(&(value << count))
        }
    }
}

fn long_rshift(a: &PyObject, b: &PyObject) -> PyResult {
    let Some((a, b)) = both_ints(a, b) else { return not_implemented() };
    let count = shift_count(b)?;
    let Some(x) = a.word() else { return big_int(&(a.to_big() >> count)) };
    Ok(int(x >> count.min(63)))
}
