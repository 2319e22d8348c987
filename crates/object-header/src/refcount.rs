//! Counting references.

use crate::{PyObject, trace};

/// A count from here up marks an object as immortal.
pub const MINIMUM_IMMORTAL: u32 = 1 << 31;

impl PyObject {
    /// Whether this object has stopped counting.
    pub fn is_immortal(&self) -> bool {
        self.ob_refcnt.get() >= MINIMUM_IMMORTAL
    }

    /// `Py_INCREF`: counts one more reference.
    pub fn incref(&self) {
        if !self.is_immortal() {
            // SAFETY: a count that is too high can leak an object, but not free it.
            unsafe { self.ob_refcnt.set(self.ob_refcnt.get() + 1) }
        }
    }
}

/// `Py_DECREF`: counts one reference fewer, and destroys the object if none is left.
///
/// # Safety
/// The caller must own the reference, and must not use it again.
#[inline]
pub unsafe fn decref(obj: *mut PyObject) {
    // SAFETY: the caller's reference has kept the object alive until now.
    unsafe {
        if (*obj).is_immortal() {
            return;
        }
        let count = (*obj).ob_refcnt.get() - 1;
        (*obj).ob_refcnt.set(count);
        if count == 0 {
            destroy(obj);
        }
    }
}

#[inline]
unsafe fn destroy(obj: *mut PyObject) {
    // SAFETY: no reference is left, which is all that a destructor asks.
    unsafe {
        let ty = (*obj).type_head();
        trace!("The last reference to the `{}` is gone, so call `tp_dealloc`.", *ty);
        if let Some(dealloc) = ty.tp_dealloc.get() {
            dealloc(obj);
        }
    }
}
