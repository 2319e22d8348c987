//! The number slots of `float`.

use num_traits::FromPrimitive;

use crate::*;

pub(crate) fn fill_float_suite(nb: &PyNumberMethods) {
    nb.nb_add.set(float_add);
    nb.nb_subtract.set(|a, b| arithmetic(a, b, |x, y| Ok(x - y)));
    nb.nb_multiply.set(|a, b| arithmetic(a, b, |x, y| Ok(x * y)));
    nb.nb_true_divide.set(|a, b| arithmetic(a, b, |x, y| Ok(x / divisor(y)?)));
    nb.nb_floor_divide.set(|a, b| arithmetic(a, b, |x, y| Ok(float_divmod(x, y)?.0)));
    nb.nb_remainder.set(|a, b| arithmetic(a, b, |x, y| Ok(float_divmod(x, y)?.1)));
    nb.nb_power.set(float_pow);
    nb.nb_negative.set(|x| Ok(float(-value_of(x)?)));
    nb.nb_absolute.set(|x| Ok(float(value_of(x)?.abs())));
    nb.nb_bool.set(|x| Ok(value_of(x)? != 0.0));
    nb.nb_int.set(float_trunc);
    nb.nb_positive.set(float_float);
    nb.nb_float.set(float_float);
}

fn value_of(obj: &PyObject) -> PyResult<f64> {
    Ok(cast::<PyFloatObject>(obj)?.value())
}

/// A float's value, or an integer's as a float. `None` for anything else.
#[inline]
fn operand(obj: &PyObject) -> PyResult<Option<f64>> {
    if let Some(x) = downcast::<PyFloatObject>(obj) {
        return Ok(Some(x.value()));
    }
    match downcast::<PyLongObject>(obj) {
        Some(n) => Ok(Some(n.to_f64()?)),
        None => Ok(None),
    }
}

fn float_add(a: &PyObject, b: &PyObject) -> PyResult {
    let Some(x) = operand(a)? else { return not_implemented() };
    let Some(y) = operand(b)? else { return not_implemented() };
    Ok(float(x + y))
}

type Operation = fn(f64, f64) -> PyResult<f64>;

/// The shape of [`float_add`], for any operation.
#[inline]
fn arithmetic(a: &PyObject, b: &PyObject, f: Operation) -> PyResult {
    let Some(x) = operand(a)? else { return not_implemented() };
    let Some(y) = operand(b)? else { return not_implemented() };
    Ok(float(f(x, y)?))
}

fn divisor(y: f64) -> PyResult<f64> {
    if y == 0.0 {
        raise!(ZERO_DIVISION_ERROR, "division by zero");
    }
    Ok(y)
}

/// The remainder is exact, so the quotient is worked out from it, and not from `x / y`.
fn float_divmod(x: f64, y: f64) -> PyResult<(f64, f64)> {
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
    arithmetic(a, b, |x, y| {
        let result = x.powf(y);
        if result.is_finite() || !x.is_finite() || !y.is_finite() {
            Ok(result)
        } else if x == 0.0 {
            raise!(ZERO_DIVISION_ERROR, "zero to a negative power")
        } else if result.is_nan() {
            raise!(UNSUPPORTED, "complex numbers")
        } else {
            raise!(OVERFLOW_ERROR, "(34, 'Numerical result out of range')")
        }
    })
}

fn float_trunc(obj: &PyObject) -> PyResult {
    let x = value_of(obj)?;
    match BigInt::from_f64(x) {
        Some(whole) => big_int(&whole),
        None if x.is_nan() => {
            raise!(VALUE_ERROR, "cannot convert float NaN to integer")
        }
        None => raise!(OVERFLOW_ERROR, "cannot convert float infinity to integer"),
    }
}

fn float_float(obj: &PyObject) -> PyResult {
    if type_of(obj).is(&FLOAT_TYPE) {
        Ok(obj.new_ref())
    } else {
        Ok(float(value_of(obj)?))
    }
}
