//! A type made at run time: a type object with its suites and its name built in.

use std::cell::OnceCell;
use std::ffi::c_char;
use std::rc::Rc;

use containers::{PyMappingMethods, PySequenceMethods, PyTupleObject, PyUnicodeObject};
use number_methods::PyNumberMethods;
use object_header::{Field, Trusted};
use type_object::{PyTypeObject, Unused, flags};

use crate::SharedKeys;

/// What a `class` statement allocates.
#[repr(C)]
#[expect(missing_docs, reason = "the book explains each field beside the listing")]
pub struct PyHeapTypeObject {
    pub ht_type: PyTypeObject,
    pub as_async: [Unused; 4],
    pub as_number: PyNumberMethods,
    pub as_mapping: PyMappingMethods,
    pub as_sequence: PySequenceMethods,
    pub as_buffer: [Unused; 2],
    pub ht_name: Field<PyUnicodeObject>,
    pub ht_slots: Field<PyTupleObject>,
    pub ht_qualname: Field<PyUnicodeObject>,
    pub ht_cached_keys: OnceCell<Rc<SharedKeys>>,
    pub ht_module: Unused,
    pub _ht_tpname: Trusted<*mut c_char>,
    pub ht_token: Unused,
    pub _spec_cache: [Unused; 3],
}

/// Views a type as a heap type, if it is one.
pub fn as_heap_type(ty: &PyTypeObject) -> Option<&PyHeapTypeObject> {
    // SAFETY: only a type allocated at this size has the flag.
    ty.has(flags::HEAPTYPE).then(|| unsafe { &*ty.as_ptr().cast() })
}
