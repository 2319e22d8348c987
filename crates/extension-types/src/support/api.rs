//! The rest of what we use of CPython. All of it is in the stable ABI.
//!
//! Each function needs the GIL. They are private to this crate, whose code runs only when
//! CPython calls it with the GIL held, so those that ask nothing more are marked `safe`.

use std::ffi::{c_char, c_int, c_uint, c_ulong, c_void};

use object_header::{PyObject, TypeHead};

use crate::handle::Ref;
use crate::spec::PyType_Spec;
use crate::support::PyModuleDef;

type Given<'a> = Option<&'a PyObject>;

unsafe extern "C" {
    pub(crate) safe static Py_Version: c_ulong;
    pub(crate) static PyBaseObject_Type: PyObject;
    pub(crate) safe static PyExc_AttributeError: &'static PyObject;
    pub(crate) safe static PyExc_ImportError: &'static PyObject;
    pub(crate) safe static PyExc_ValueError: &'static PyObject;

    pub(crate) safe fn Py_NewRef(obj: &PyObject) -> Ref;
    pub(crate) safe fn Py_GetConstant(which: c_uint) -> Option<Ref>;
    pub(crate) safe fn PyFloat_FromDouble(value: f64) -> Option<Ref>;
    pub(crate) safe fn PyLong_AsSsize_t(int: &PyObject) -> isize;
    pub(crate) fn PyUnicode_FromFormat(format: *const c_char, ...) -> Option<Ref>;

    pub(crate) fn PyErr_SetString(kind: &PyObject, message: *const c_char);
    pub(crate) safe fn PyErr_Clear();
    pub(crate) fn PyArg_ParseTupleAndKeywords(
        args: &PyObject,
        kwargs: Given,
        format: *const c_char,
        names: *const *const c_char,
        ...
    ) -> c_int;

    pub(crate) fn PyObject_GetAttrString(
        obj: &PyObject,
        name: *const c_char,
    ) -> Option<Ref>;
    pub(crate) fn PyObject_RichCompareBool(
        a: &PyObject,
        b: &PyObject,
        op: c_int,
    ) -> c_int;
    pub(crate) fn PyObject_GC_UnTrack(obj: *mut PyObject);

    pub(crate) fn PyType_FromModuleAndSpec(
        module: &PyObject,
        spec: &PyType_Spec,
        bases: Given,
    ) -> Option<Ref<TypeHead>>;
    pub(crate) fn PyType_GenericNew(
        ty: &TypeHead,
        args: Given,
        kwargs: Given,
    ) -> Option<Ref>;
    pub(crate) fn PyType_GetModuleByDef(
        ty: &TypeHead,
        def: *mut PyModuleDef,
    ) -> Given<'_>;
    pub(crate) fn PyType_GetSlot(ty: *mut PyObject, slot: c_int) -> *const c_void;
    pub(crate) safe fn PyType_IsSubtype(ty: &TypeHead, base: &TypeHead) -> c_int;

    pub(crate) fn PyModuleDef_Init(def: *mut PyModuleDef) -> *mut PyObject;
    pub(crate) fn PyModule_AddType(module: &PyObject, ty: &TypeHead) -> c_int;
    pub(crate) fn PyModule_GetState(module: &PyObject) -> *mut c_void;
}
