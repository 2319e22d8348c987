use number_methods::*;

/// An example to copy from: `obj + 1`. We own the 1, and lend it.
pub fn plus_one(obj: &PyObject) -> PyResult {
    let one = int(1);
    binary_op(Op::Add, obj, &one)
}

/// `return obj`.
#[cfg(not(test))]
pub fn itself(obj: &PyObject) -> Owned {
    todo!("write itself")
}
#[cfg(test)]
pub fn itself(obj: &PyObject) -> Owned {
    obj.new_ref()
}

/// `-n`, as a Python object.
#[cfg(not(test))]
pub fn minus_number(n: i64) -> PyResult {
    todo!("write minus_number")
}
#[cfg(test)]
pub fn minus_number(n: i64) -> PyResult {
    negative(&int(n))
}

/// `-abs(obj)`.
#[cfg(not(test))]
pub fn minus_abs(obj: &PyObject) -> PyResult {
    todo!("write minus_abs")
}
#[cfg(test)]
pub fn minus_abs(obj: &PyObject) -> PyResult {
    negative(&*absolute(obj)?)
}

/// `operator.index(obj)`.
#[cfg(not(test))]
pub fn as_index(obj: &PyObject) -> PyResult {
    todo!("write as_index")
}
#[cfg(test)]
pub fn as_index(obj: &PyObject) -> PyResult {
    Ok(index(obj)?.into_object())
}
