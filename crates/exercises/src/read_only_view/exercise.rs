use property::*;

/// A copy of the property `original` that can only be read.
#[cfg(not(test))]
pub fn read_only(original: &PyObject) -> PyResult {
    call_method(original, "setter", &[&NONE])
}
#[cfg(test)]
pub fn read_only(original: &PyObject) -> PyResult {
    let getter = get_attr(original, "fget")?;
    let doc = get_attr(original, "__doc__")?;
    call(type_of(original), &[&getter, &NONE, &NONE, &doc])
}
