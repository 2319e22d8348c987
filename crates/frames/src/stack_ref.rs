//! A reference in a frame, which may be counted or only borrowed.

use std::{cell::Cell, mem::ManuallyDrop, ops::Deref, ptr::NonNull};

use object_header::{Owned, PyObject, decref};

/// `_PyStackRef`: an object's address, with the lowest bit set if it is not counted.
#[repr(transparent)]
pub struct StackRef(NonNull<PyObject>);

const BORROWED: usize = 1;

impl StackRef {
    /// Takes over a counted reference.
    pub fn new(value: Owned) -> Self {
        Self(value.into_raw())
    }

    /// Refers to an object without counting.
    ///
    /// # Safety
    /// Something else must keep it alive for as long as this, or any clone of this, lasts.
    pub unsafe fn borrowing(value: &PyObject) -> Self {
        // SAFETY: a reference is never NULL.
        let address = unsafe { NonNull::new_unchecked(value.as_ptr()) };
        Self(address.map_addr(|bits| bits | BORROWED))
    }

    /// Whether it is left out of the object's count.
    pub fn is_borrowed(&self) -> bool {
        self.0.addr().get() & BORROWED != 0
    }

    /// A counted reference, for storing anywhere that may outlast the lender.
    #[inline]
    pub fn into_owned(self) -> Owned {
        if self.is_borrowed() {
            return self.new_ref();
        }
        // SAFETY: it is counted, and will not be let go of here.
        unsafe { Owned::from_raw(ManuallyDrop::new(self).0) }
    }
}

impl Deref for StackRef {
    type Target = PyObject;

    fn deref(&self) -> &PyObject {
        // SAFETY: either this reference or its lender keeps the object alive.
        unsafe { &*self.0.as_ptr().map_addr(|bits| bits & !BORROWED) }
    }
}

impl Clone for StackRef {
    #[inline]
    fn clone(&self) -> Self {
        if !self.is_borrowed() {
            self.incref();
        }
        Self(self.0)
    }
}

impl Drop for StackRef {
    #[inline]
    fn drop(&mut self) {
        if !self.is_borrowed() {
            // SAFETY: it is counted, and this is the end of it.
            unsafe { decref(self.0.as_ptr()) }
        }
    }
}

/// One word of a frame: a variable, or a place on the stack. It is NULL when empty.
pub type Place = Cell<Option<StackRef>>;
