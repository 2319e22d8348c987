//! The two headers: one for every object, and a longer one for objects with items.

use std::ptr;

use crate::support::exposed;
use crate::{Trusted, TypeHead};

/// The start of every object.
#[repr(C)]
pub struct PyObject {
    /// How many owned references lead here.
    pub ob_refcnt: Trusted<u32>,
    /// Spare bits above the count.
    pub ob_overflow: Trusted<u16>,
    /// Whether the object is immortal, and whether it was ever allocated.
    pub ob_flags: Trusted<u16>,
    /// What the object is.
    pub ob_type: Trusted<*const TypeHead>,
}

impl PyObject {
    /// Follows `ob_type`.
    pub fn type_head(&self) -> &TypeHead {
        // SAFETY: an object keeps its type alive.
        unsafe { &*exposed(self.ob_type.get().cast_mut()) }
    }

    /// Python's `id`: the object's address.
    pub fn id(&self) -> usize {
        ptr::from_ref(self).addr()
    }

    /// Python's `is`.
    pub fn is(&self, other: &PyObject) -> bool {
        self.id() == other.id()
    }

    /// The object as C would hold it: a `PyObject *`. A `&PyObject` may be used only to
    /// reach the header, but this pointer reaches all of the object's memory.
    pub fn as_ptr(&self) -> *mut PyObject {
        ptr::with_exposed_provenance_mut(self.id())
    }
}

/// The start of an object that counts its items.
#[repr(C)]
pub struct PyVarObject {
    /// The ordinary header.
    pub ob_base: PyObject,
    /// How many items there are. Not how many bytes.
    pub ob_size: Trusted<isize>,
}
