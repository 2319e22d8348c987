//! Arguments, reprs and errors, and CPython's functions in a form that is easier to read.

use std::ffi::{CStr, c_void};
use std::mem::transmute;
use std::ptr::null;

use object_header::PyObject;

use crate::amount::Amount;
use crate::handle::Ref;
use crate::support::api;
use crate::support::numbers::{Py_CONSTANT_NONE, Py_CONSTANT_NOT_IMPLEMENTED};
use crate::support::numbers::{Py_EQ, Py_tp_free};

/// Sets the thread's exception. The caller must then say that it has failed.
pub(crate) fn set_error(kind: &PyObject, message: &CStr) {
    // SAFETY: the message is a C string, and CPython copies it.
    unsafe { api::PyErr_SetString(kind, message.as_ptr()) }
}

pub(crate) fn none() -> Ref {
    api::Py_GetConstant(Py_CONSTANT_NONE).expect("there is always a None")
}

pub(crate) fn not_implemented() -> Option<Ref> {
    api::Py_GetConstant(Py_CONSTANT_NOT_IMPLEMENTED)
}

/// `a is b or a == b`, which may run any Python code.
pub(crate) fn equal(a: &PyObject, b: &PyObject) -> Option<bool> {
    // SAFETY: `Py_EQ` is one of the six comparisons.
    match unsafe { api::PyObject_RichCompareBool(a, b, Py_EQ) } {
        -1 => None,
        answer => Some(answer == 1),
    }
}

/// The arguments of `Amount(value, unit)`.
pub(crate) fn parse_arguments(
    args: &PyObject,
    kwargs: Option<&PyObject>,
) -> Option<(f64, Ref)> {
    let (format, names) = (c"dO:Amount", [c"value".as_ptr(), c"unit".as_ptr(), null()]);
    let (mut value, mut unit): (f64, *const PyObject) = (0.0, null());
    // SAFETY: the format asks for a double and for an object, which the arguments lend.
    unsafe {
        let parsed = api::PyArg_ParseTupleAndKeywords(
            args,
            kwargs,
            format.as_ptr(),
            names.as_ptr(),
            &raw mut value,
            &raw mut unit,
        );
        (parsed != 0).then(|| (value, api::Py_NewRef(&*unit)))
    }
}

/// `tp_repr`.
pub(crate) extern "C" fn amount_repr(amount: &Amount) -> Option<Ref> {
    let (value, unit) = (api::PyFloat_FromDouble(amount.value.get())?, amount.unit());
    let format = c"Amount(%R, %R)".as_ptr();
    // SAFETY: each `%R` is given an object.
    unsafe { api::PyUnicode_FromFormat(format, value.as_ptr(), unit.as_ptr()) }
}

type FreeFunc = unsafe extern "C" fn(*mut PyObject);

/// The `tp_free` of `ty`, which must be a type that has instances.
pub(crate) unsafe fn tp_free_of(ty: *mut PyObject) -> FreeFunc {
    // SAFETY: such a type has this slot, and that is its signature.
    unsafe { transmute::<*const c_void, FreeFunc>(api::PyType_GetSlot(ty, Py_tp_free)) }
}

/// `object.__basicsize__`: the size of a header, found without reading one.
pub(crate) fn object_basicsize() -> Option<usize> {
    let name = c"__basicsize__".as_ptr();
    // SAFETY: `object` never dies, and the name is a C string.
    let size = unsafe { api::PyObject_GetAttrString(&api::PyBaseObject_Type, name) }?;
    api::PyLong_AsSsize_t(&size).try_into().ok()
}
