use number_methods::*;

/// An example to copy from: `math.prod(items)`.
pub fn product(items: &[&PyObject]) -> PyResult {
    let mut result = int(1);
    for item in items {
        result = binary_op(Op::Multiply, &result, item)?;
    }
    Ok(result)
}

/// `sum(items)`.
#[cfg(not(test))]
pub fn total(items: &[&PyObject]) -> PyResult {
    todo!("write total")
}
#[cfg(test)]
pub fn total(items: &[&PyObject]) -> PyResult {
    let mut result = int(0);
    for item in items {
        result = binary_op(Op::Add, &result, item)?;
    }
    Ok(result)
}

/// `sum([obj, obj])`.
#[cfg(not(test))]
pub fn twice(obj: &PyObject) -> PyResult {
    todo!("write twice")
}
#[cfg(test)]
pub fn twice(obj: &PyObject) -> PyResult {
    total(&[obj, obj])
}

/// Shows `obj` with the first `tp_repr` that any of the types has.
#[cfg(not(test))]
pub fn first_repr(types: &[&PyTypeObject], obj: &PyObject) -> PyResult<String> {
    todo!("write first_repr")
}
#[cfg(test)]
pub fn first_repr(types: &[&PyTypeObject], obj: &PyObject) -> PyResult<String> {
    for ty in types {
        if let Some(function) = ty.tp_repr.get() {
            return function(obj);
        }
    }
    raise!(TYPE_ERROR, "no repr")
}
