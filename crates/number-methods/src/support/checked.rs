//! Library calls that need their arguments or their result checked, and the complaints.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};
use object_header::{Hook, PyObject};
use type_object::{BinaryFunc, OVERFLOW_ERROR, PyResult, UNSUPPORTED, VALUE_ERROR};
use type_object::{PyErr, ZERO_DIVISION_ERROR, raise};

use crate::{DIGIT_BITS, big_int, float, not_implemented, operand};

/// The most bits that the result of `*`, `**` or `<<` may need: over a million decimal
/// digits. CPython has no such limit, and works until time or memory runs out.
pub const MAX_INT_BITS: u64 = 1 << 22;

/// CPython allows an integer only so many digits that 63 bits can count its bits.
const MAX_DIGITS: u64 = i64::MAX as u64 / DIGIT_BITS as u64;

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

pub(crate) fn checked_mul(x: BigInt, y: BigInt) -> PyResult<BigInt> {
    check_size(log2(&x) + log2(&y))?;
    Ok(x * y)
}

pub(crate) fn checked_pow(base: BigInt, exponent: BigInt) -> PyResult<BigInt> {
    if base.bits() <= 1 && !exponent.is_zero() {
        // The powers of 0, 1 and -1 only alternate, however large the exponent.
        return Ok(if exponent.is_odd() { base } else { base.abs() });
    }
    let exponent = exponent.to_u32().unwrap_or(u32::MAX);
    check_size(log2(&base) * f64::from(exponent))?;
    Ok(base.pow(exponent))
}

pub(crate) fn checked_modpow(x: BigInt, y: BigInt, m: BigInt) -> PyResult<BigInt> {
    if m.is_zero() {
        raise!(VALUE_ERROR, "pow() 3rd argument cannot be 0");
    }
    let base = if y.is_negative() { x.modinv(&m.abs()) } else { Some(x) };
    match base {
        Some(base) => Ok(base.modpow(&y.abs(), &m)),
        None => raise!(VALUE_ERROR, "base is not invertible for the given modulus"),
    }
}

/// A shift's count, or the largest word if it is larger still.
pub(crate) fn shift_count(count: BigInt) -> PyResult<u64> {
    if count.is_negative() {
        raise!(VALUE_ERROR, "negative shift count");
    }
    Ok(count.to_i64().unwrap_or(i64::MAX) as u64)
}

pub(crate) fn checked_shl(x: BigInt, count: BigInt) -> PyResult<BigInt> {
    let (count, width) = (shift_count(count)?, DIGIT_BITS.into());
    if !x.is_zero() && x.bits().div_ceil(width) + count.div_ceil(width) > MAX_DIGITS {
        raise!(OVERFLOW_ERROR, "too many digits in integer");
    }
    check_size(log2(&x) + count as f64)?;
    Ok(x << count)
}

/// `a ** b`, where that is not real. An interpreter that has `complex` supplies it.
pub static COMPLEX_POWER: Hook<BinaryFunc> =
    Hook::new(|_, _| raise!(UNSUPPORTED, "complex numbers"));

/// The error for a number and a text from the C library. In CPython they are two arguments.
pub static OUT_OF_RANGE: Hook<fn(i64, &str) -> PyErr> =
    Hook::new(|n, text| PyErr::new(&OVERFLOW_ERROR, format!("({n}, '{text}')")));

/// Is told what a method such as `__int__` gave. An interpreter warns if that is of a subclass.
pub static CONVERTED: Hook<fn(std::fmt::Arguments, &PyObject) -> PyResult<()>> =
    Hook::new(|_, _| Ok(()));

pub(crate) fn checked_powf(a: &PyObject, b: &PyObject) -> PyResult {
    let Some(x) = operand(a)? else { return not_implemented() };
    let Some(y) = operand(b)? else { return not_implemented() };
    let result = x.powf(y);
    if result.is_finite() || !x.is_finite() || !y.is_finite() {
        Ok(float(result))
    } else if x == 0.0 {
        raise!(ZERO_DIVISION_ERROR, "zero to a negative power")
    } else if result.is_nan() {
        COMPLEX_POWER.get()(a, b)
    } else {
        Err(OUT_OF_RANGE.get()(34, "Numerical result out of range"))
    }
}

pub(crate) fn checked_trunc(x: f64) -> PyResult {
    match BigInt::from_f64(x) {
        Some(whole) => big_int(&whole),
        None if x.is_nan() => {
            raise!(VALUE_ERROR, "cannot convert float NaN to integer")
        }
        None => raise!(OVERFLOW_ERROR, "cannot convert float infinity to integer"),
    }
}
