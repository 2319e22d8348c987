//! The dot: `obj.x`, `obj.x = v` and `del obj.x`.

use containers::intern;
use object_header::{Owned, PyObject};
use type_object::{ATTRIBUTE_ERROR, PyResult, call, catch, type_of};

use crate::support::attribute_name;
use crate::{generic_get_attr, generic_set_attr};

/// An argument of a slot that may be left out: in C, one that may be NULL.
pub type Given<'a> = Option<&'a PyObject>;

/// `PyObject_GetAttr`: hands the whole question to the object's type.
pub fn object_get_attr(obj: &PyObject, name: &PyObject) -> PyResult {
    attribute_name(name)?;
    type_of(obj).tp_getattro.get().unwrap_or(generic_get_attr)(obj, name)
}

/// `PyObject_SetAttr`: the same for storing a value or, given none, deleting.
pub fn object_set_attr(obj: &PyObject, name: &PyObject, value: Given) -> PyResult<()> {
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
pub fn get_attr(obj: &PyObject, name: &'static str) -> PyResult {
    object_get_attr(obj, intern(name))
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
pub fn set_attr(obj: &PyObject, name: &'static str, value: &PyObject) -> PyResult<()> {
    object_set_attr(obj, intern(name), Some(value))
}

/// `del obj.name`.
pub fn del_attr(obj: &PyObject, name: &'static str) -> PyResult<()> {
    object_set_attr(obj, intern(name), None)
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
