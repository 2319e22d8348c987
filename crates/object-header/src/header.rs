//! The two headers: one for every object, and a longer one for objects with items.

use std::ops::Deref;
use std::{ptr, slice};

use crate::{Trusted, TypeHead};

/// The start of every object.
#[repr(C)]
pub struct PyObject {
    /// How many owned references lead here.
    pub ob_refcnt: Trusted<u32>,
    /// Spare bits above the count.
    pub ob_overflow: u16,
    /// Whether the object is immortal, and whether it was ever allocated.
    pub ob_flags: Trusted<u16>,
    /// What the object is.
    pub ob_type: Trusted<*const TypeHead>,
}

impl PyObject {
    /// Follows `ob_type`.
    #[inline]
    pub fn type_head(&self) -> &TypeHead {
        // SAFETY: an object keeps its type alive.
        unsafe { &*self.ob_type.get() }
    }

    /// Python's `id`: the object's address.
    #[inline]
    pub fn id(&self) -> usize {
        ptr::from_ref(self).addr()
    }

    /// Python's `is`.
    #[inline]
    pub fn is(&self, other: &PyObject) -> bool {
        self.id() == other.id()
    }

    /// The object as C would hold it: a `PyObject *`.
    #[inline]
    pub fn as_ptr(&self) -> *mut PyObject {
        ptr::from_ref(self).cast_mut()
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

impl Deref for PyVarObject {
    type Target = PyObject;

    fn deref(&self) -> &PyObject {
        &self.ob_base
    }
}

/// Views an array declared with no elements as the `count` that really follow.
///
/// # Safety
/// The object must have been allocated with room for `count` items, all valid.
pub unsafe fn trailing_items<T>(start: &[T; 0], count: usize) -> &[T] {
    // SAFETY: the caller vouches for the items.
    unsafe { slice::from_raw_parts(start.as_ptr(), count) }
}
