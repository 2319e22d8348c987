use number_methods::*;

/// An example to copy from: a square root that raises for a negative number.
pub fn square_root(x: f64) -> PyResult<f64> {
    if x < 0.0 {
        raise!(VALUE_ERROR, "expected a nonnegative input, got {x:?}");
    }
    Ok(x.sqrt())
}

/// `a / b`, for two Rust floats.
#[cfg(not(test))]
pub fn divide(a: f64, b: f64) -> PyResult<f64> {
    todo!("write divide")
}
#[cfg(test)]
pub fn divide(a: f64, b: f64) -> PyResult<f64> {
    if b == 0.0 {
        raise!(ZERO_DIVISION_ERROR, "division by zero");
    }
    Ok(a / b)
}

/// The same for two Python objects.
#[cfg(not(test))]
pub fn divide_objects(a: &PyObject, b: &PyObject) -> PyResult {
    todo!("write divide_objects")
}
#[cfg(test)]
pub fn divide_objects(a: &PyObject, b: &PyObject) -> PyResult {
    let quotient = divide(to_float(a)?, to_float(b)?)?;
    Ok(float(quotient))
}
