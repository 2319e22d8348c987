//! A bound method: a function and an instance, tied together for one call or many.

use containers::as_str;
use object_header::{Field, PyObject};
use type_object::{Args, PyResult, call_with, cast, new_instance};

use crate::support::{METHOD_TYPE, attribute_name, or_none};
use crate::{bind, object_get_attr, type_lookup};

/// What reading a function through an instance gives.
#[repr(C)]
pub struct PyMethodObject {
    /// The header.
    pub ob_base: PyObject,
    /// `__func__`.
    pub im_func: Field,
    /// `__self__`.
    pub im_self: Field,
}

/// `PyMethod_New`.
pub fn new_method(func: &PyObject, instance: &PyObject) -> PyResult {
    let new = new_instance::<PyMethodObject>(&METHOD_TYPE)?;
    new.im_func.set(func.new_ref());
    new.im_self.set(instance.new_ref());
    Ok(new.into_object())
}

pub(crate) fn method_call(method: &PyObject, args: Args) -> PyResult {
    let PyMethodObject { im_func, im_self, .. } = cast(method)?;
    call_with_first(&or_none(im_func), &or_none(im_self), args)
}

/// `callable(first, *args)`.
pub fn call_with_first(callable: &PyObject, first: &PyObject, args: Args) -> PyResult {
    let positional = &[&[first], args.positional].concat();
    call_with(callable, Args { positional, ..args })
}

/// A method has few attributes of its own, and passes other requests to its function.
pub(crate) fn method_get_attr(method: &PyObject, name: &PyObject) -> PyResult {
    match type_lookup(&METHOD_TYPE, attribute_name(name)?)? {
        Some(own) if as_str(name) != Some("__doc__") => {
            bind(&own, Some(method), &METHOD_TYPE)
        }
        _ => object_get_attr(&or_none(&cast::<PyMethodObject>(method)?.im_func), name),
    }
}
