//! The struct, field for field as CPython 3.14 has it.

use std::ffi::{c_char, c_void};

use object_header::{BareType, Layout, Owned, PyObject, Trusted, TypeHead, exposed};

use crate::support::{PyGetSetDef, PyMemberDef, PyMethodDef, Table};
use crate::{AllocFunc, BinaryFunc, CallFunc, DescrGetFunc, FreeFunc, HashFunc};
use crate::{InitProc, IsGcFunc, IterNextFunc, NewFunc, ReprFunc, RichCmpFunc};
use crate::{SetFunc, Slot, TraverseProc, UnaryFunc};

/// A word that CPython uses and the model leaves at zero.
pub type Unused = Trusted<usize>;

/// A type: what its instances look like, and what they can do.
#[repr(C)]
#[expect(missing_docs, reason = "the book explains each field beside the listing")]
pub struct PyTypeObject {
    pub head: TypeHead,
    pub tp_vectorcall_offset: Unused,
    pub tp_getattr: Unused,
    pub tp_setattr: Unused,
    pub tp_as_async: Unused,
    pub tp_repr: Slot<ReprFunc>,
    pub tp_as_number: Trusted<*const c_void>,
    pub tp_as_sequence: Trusted<*const c_void>,
    pub tp_as_mapping: Trusted<*const c_void>,
    pub tp_hash: Slot<HashFunc>,
    pub tp_call: Slot<CallFunc>,
    pub tp_str: Slot<ReprFunc>,
    pub tp_getattro: Slot<BinaryFunc>,
    pub tp_setattro: Slot<SetFunc>,
    pub tp_as_buffer: Unused,
    pub tp_flags: Trusted<usize>,
    pub tp_doc: Trusted<*const c_char>,
    pub tp_traverse: Trusted<Option<TraverseProc>>,
    pub tp_clear: Slot<fn(&PyObject)>,
    pub tp_richcompare: Slot<RichCmpFunc>,
    pub tp_weaklistoffset: Trusted<isize>,
    pub tp_iter: Slot<UnaryFunc>,
    pub tp_iternext: Slot<IterNextFunc>,
    pub tp_methods: Slot<Table<PyMethodDef>>,
    pub tp_members: Trusted<Option<Table<PyMemberDef>>>,
    pub tp_getset: Slot<Table<PyGetSetDef>>,
    pub tp_base: Trusted<*const PyTypeObject>,
    pub tp_dict: Trusted<*mut PyObject>,
    pub tp_descr_get: Slot<DescrGetFunc>,
    pub tp_descr_set: Slot<SetFunc>,
    pub tp_dictoffset: Trusted<isize>,
    pub tp_init: Slot<InitProc>,
    pub tp_alloc: Trusted<Option<AllocFunc>>,
    pub tp_new: Slot<NewFunc>,
    pub tp_free: Trusted<Option<FreeFunc>>,
    pub tp_is_gc: Trusted<Option<IsGcFunc>>,
    pub tp_bases: Trusted<*mut PyObject>,
    pub tp_mro: Trusted<*mut PyObject>,
    pub tp_cache: Unused,
    pub tp_subclasses: Trusted<*mut c_void>,
    pub tp_weaklist: Unused,
    pub tp_del: Unused,
    pub tp_version_tag: Trusted<u32>,
    pub tp_finalize: Slot<fn(&PyObject)>,
    pub tp_vectorcall: Unused,
    pub tp_watched: Trusted<u8>,
    pub tp_versions_used: Trusted<u16>,
}

const _: () = assert!(size_of::<PyTypeObject>() == size_of::<BareType>());

// SAFETY: every instance of `type` is a whole type object.
unsafe impl Layout for PyTypeObject {
    const TYPE: *const TypeHead = object_header::TYPE_TYPE.address();
}

/// `Py_TYPE`, and Python's `type(obj)`.
///
/// ```
/// use type_object::*;
///
/// run(|| {
///     assert_eq!(type_of(&NONE).name(), "NoneType");
///     Ok(())
/// });
/// ```
pub fn type_of(obj: &PyObject) -> &PyTypeObject {
    // SAFETY: the head that `ob_type` points to is the start of a whole type object.
    unsafe { &*obj.type_head().as_ptr().cast() }
}

/// `PyObject_Type`: the same, counted. Python code can give an object another class, so
/// a function that needs the type after calling any must hold it this way.
pub fn held_type_of(obj: &PyObject) -> Owned<PyTypeObject> {
    type_of(obj).new_ref()
}

impl PyTypeObject {
    /// Whether `tp_flags` has any of these bits.
    pub fn has(&self, flags: usize) -> bool {
        self.tp_flags.get() & flags != 0
    }

    /// Follows `tp_base`. Once types are ready, only `object` has none.
    pub fn base(&self) -> Option<&PyTypeObject> {
        // SAFETY: a type keeps its base alive.
        unsafe { exposed(self.tp_base.get().cast_mut()).as_ref() }
    }

    /// Sets bits of `tp_flags`.
    ///
    /// # Safety
    /// The flags must be true of the type, and of any instance that it has already.
    pub const unsafe fn add_flags(&self, flags: usize) {
        // SAFETY: the caller vouches for the flags.
        unsafe { self.tp_flags.set(self.tp_flags.get() | flags) }
    }
}
