//! The dot: `obj.x`, `obj.x = v` and `del obj.x`.

use crate::*;

/// Hands the whole question to the object's type.
#[inline(never)]
pub(crate) fn object_get_attr(obj: &PyObject, name: &PyObject) -> PyResult {
    attribute_name(name)?;
    type_of(obj).tp_getattro.get().unwrap_or(generic_get_attr)(obj, name)
}

/// The same for storing a value or, given none, deleting.
#[inline(never)]
pub(crate) fn object_set_attr(
    obj: &PyObject,
    name: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    attribute_name(name)?;
    type_of(obj).tp_setattro.get().unwrap_or(generic_set_attr)(obj, name, value)
}

/// `obj.name`.
///
/// ```
/// use attributes::*;
///
/// run(|| {
///     assert_eq!(repr(&*get_attr(&INT_TYPE, "__name__")?)?, "'int'");
///     Ok(())
/// });
/// ```
#[inline(never)]
pub fn get_attr(obj: &PyObject, name: &'static str) -> PyResult {
    crate::object_get_attr(obj, identifier(name))
}

/// `obj.name`, or `None` where that would raise `AttributeError`.
///
/// ```
/// use attributes::*;
///
/// run(|| {
///     assert!(optional_attr(&int(1), "colour")?.is_none());
///     Ok(())
/// });
/// ```
pub fn optional_attr(obj: &PyObject, name: &'static str) -> PyResult<Option<Owned>> {
    catch(&ATTRIBUTE_ERROR, get_attr(obj, name))
}

/// `obj.name = value`.
///
/// ```
/// use attributes::*;
///
/// run(|| {
///     let dog = new_class("Dog", &[], &[])?;
///     set_attr(&dog, "legs", &int(4))?;
///     assert!(get_attr(&*call(&dog, &[])?, "legs")?.is(&int(4)));
///     Ok(())
/// });
/// ```
#[inline(never)]
pub fn set_attr(obj: &PyObject, name: &'static str, value: &PyObject) -> PyResult<()> {
    crate::object_set_attr(obj, identifier(name), Some(value))
}

/// `del obj.name`.
#[inline(never)]
pub fn del_attr(obj: &PyObject, name: &'static str) -> PyResult<()> {
    crate::object_set_attr(obj, identifier(name), None)
}

/// `obj.name(*args)`: a lookup, and then a call of whatever it found.
///
/// ```
/// use attributes::*;
///
/// run(|| {
///     let items = list([]);
///     call_method(&items, "append", &[&int(1)])?;
///     assert_eq!(repr(&items)?, "[1]");
///     Ok(())
/// });
/// ```
pub fn call_method(obj: &PyObject, name: &'static str, args: &[&PyObject]) -> PyResult {
    call(&*get_attr(obj, name)?, args)
}

/// Checks that a name is a string.
#[inline]
pub fn attribute_name(name: &PyObject) -> PyResult<&PyUnicodeObject> {
    let Some(text) = downcast(name) else {
        raise!(TYPE_ERROR, "attribute name must be string, not '{}'", type_of(name));
    };
    Ok(text)
}
