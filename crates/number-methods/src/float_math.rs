//! The number slots of `float`.

use object_header::{NONE, PyObject};
use type_object::{PyResult, TYPE_ERROR, downcast, raise};

use crate::support::{checked_powf, divisor};
use crate::{PyFloatObject, PyLongObject, float, not_implemented};

/// A float's value, or an integer's as a float. `None` for anything else.
pub(crate) fn operand(obj: &PyObject) -> PyResult<Option<f64>> {
    if let Some(x) = downcast::<PyFloatObject>(obj) {
        return Ok(Some(x.value()));
    }
    match downcast::<PyLongObject>(obj) {
        Some(n) => Ok(Some(n.to_f64()?)),
        None => Ok(None),
    }
}

pub(crate) fn float_add(a: &PyObject, b: &PyObject) -> PyResult {
    let Some(x) = operand(a)? else { return not_implemented() };
    let Some(y) = operand(b)? else { return not_implemented() };
    Ok(float(x + y))
}

/// The shape of [`float_add`], for any operation.
pub(crate) fn by_floats(
    a: &PyObject,
    b: &PyObject,
    f: fn(f64, f64) -> PyResult<f64>,
) -> PyResult {
    let Some(x) = operand(a)? else { return not_implemented() };
    let Some(y) = operand(b)? else { return not_implemented() };
    Ok(float(f(x, y)?))
}

/// The remainder is exact, so the quotient is worked out from it, and not from `x / y`.
pub(crate) fn float_divmod(x: f64, y: f64) -> PyResult<(f64, f64)> {
    let remainder = x % divisor(y)?;
    let quotient = (x - remainder) / y;
    let overshot = remainder != 0.0 && (remainder < 0.0) != (y < 0.0);
    let (quotient, remainder) =
        if overshot { (quotient - 1.0, remainder + y) } else { (quotient, remainder) };
    // The quotient is whole but for rounding error. A zero still has to get its sign.
    let whole = quotient.floor() + f64::from(quotient - quotient.floor() > 0.5);
    Ok((whole.copysign(x / y), remainder.copysign(y)))
}

pub(crate) fn float_pow(a: &PyObject, b: &PyObject, modulus: &PyObject) -> PyResult {
    if !modulus.is(&NONE) {
        let unless = "unless all arguments are integers";
        raise!(TYPE_ERROR, "pow() 3rd argument not allowed {unless}");
    }
    checked_powf(a, b)
}
