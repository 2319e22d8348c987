//! The dot: `obj.x`, `obj.x = v` and `del obj.x`.

use crate::*;

/// `PyObject_GetAttr`: hands the whole question to the object's type.
#[inline]
pub fn object_get_attr(obj: &PyObject, name: &PyObject) -> PyResult {
    attribute_name(name)?;
    type_of(obj).tp_getattro.get().unwrap_or(generic_get_attr)(obj, name)
}

/// `PyObject_SetAttr`: stores a value or, given none, deletes.
#[inline]
pub fn object_set_attr(
    obj: &PyObject,
    name: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    attribute_name(name)?;
    type_of(obj).tp_setattro.get().unwrap_or(generic_set_attr)(obj, name, value)
}

/// `obj.name`.
pub fn get_attr(obj: &PyObject, name: &'static str) -> PyResult {
    object_get_attr(obj, intern(name))
}

/// `obj.name`, or `None` where that would raise `AttributeError`.
pub fn optional_attr(obj: &PyObject, name: &'static str) -> PyResult<Option<Owned>> {
    catch(&ATTRIBUTE_ERROR, get_attr(obj, name))
}

/// `obj.name = value`.
pub fn set_attr(obj: &PyObject, name: &'static str, value: &PyObject) -> PyResult<()> {
    object_set_attr(obj, intern(name), Some(value))
}

/// `del obj.name`.
pub fn del_attr(obj: &PyObject, name: &'static str) -> PyResult<()> {
    object_set_attr(obj, intern(name), None)
}

/// `obj.name(*args)`: a lookup, and then a call of whatever it found.
pub fn call_method(obj: &PyObject, name: &'static str, args: &[&PyObject]) -> PyResult {
    call(&*get_attr(obj, name)?, args)
}

/// Checks that a name is a string.
#[inline]
pub fn attribute_name(name: &PyObject) -> PyResult<&PyUnicodeObject> {
    match downcast(name) {
        Some(name) => Ok(name),
        None => {
            raise!(TYPE_ERROR, "attribute name must be string, not '{}'", type_of(name))
        }
    }
}
