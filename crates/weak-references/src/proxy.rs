//! A weak reference that need not be called, because each of its slots follows it.

use attributes::{Given, object_get_attr};
use object_header::PyObject;
use type_object::{PyResult, raise, type_of};

use crate::{CALLABLE_PROXY_TYPE, PROXY_TYPE, REFERENCE_ERROR};
use crate::{as_weak_reference, get_or_create, is_proxy_type};

/// `weakref.proxy(obj, callback)`.
pub fn new_proxy(obj: &PyObject, callback: Given) -> PyResult {
    let is_callable = type_of(obj).tp_call.get().is_some();
    let ty = if is_callable { &CALLABLE_PROXY_TYPE } else { &PROXY_TYPE };
    Ok(get_or_create(ty, obj, callback)?.into_object())
}

/// What a proxy stands for. Anything else stands for itself.
pub fn unwrap_proxy(obj: &PyObject) -> PyResult {
    if !is_proxy_type(type_of(obj)) {
        return Ok(obj.new_ref());
    }
    match as_weak_reference(obj).and_then(|weak| weak.referent()) {
        Some(referent) => Ok(referent),
        None => raise!(REFERENCE_ERROR, "weakly-referenced object no longer exists"),
    }
}

/// `tp_getattro`. Every other slot of a proxy has the same shape.
pub(crate) fn proxy_get_attr(proxy: &PyObject, name: &PyObject) -> PyResult {
    let referent = unwrap_proxy(proxy)?;
    object_get_attr(&referent, name)
}
