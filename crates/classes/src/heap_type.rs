//! A type made at run time: a type object with its suites and its name built in.

use std::ffi::c_char;

use crate::*;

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
    pub ht_cached_keys: SharedKeys,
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

pub(crate) fn install_heap_types() {
    // SAFETY: no type has been allocated yet, and every one will be a heap type.
    unsafe {
        TYPE_TYPE.tp_basicsize.set(size_of::<PyHeapTypeObject>());
        TYPE_TYPE.tp_itemsize.set(MEMBER_DEF_SIZE);
        TYPE_TYPE
            .tp_dictoffset
            .set(std::mem::offset_of!(PyTypeObject, tp_dict) as isize);
        TYPE_TYPE
            .tp_weaklistoffset
            .set(std::mem::offset_of!(PyTypeObject, tp_weaklist) as isize);
        TYPE_TYPE.tp_dealloc.set(Some(type_dealloc));
    }
}

/// CPython's items are one `PyMemberDef` for each name in `__slots__`. We allocate
/// none.
const MEMBER_DEF_SIZE: usize = 40;
