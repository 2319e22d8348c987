//! A counted reference that may go to any thread. C has only `PyObject *`.

use crate::count::{decref, incref};
use crate::header::{IMMORTAL, PyObject, UNOWNED};
use crate::support::sync::Relaxed;

#[repr(C)]
pub(crate) struct Object<T> {
    pub(crate) ob_base: PyObject,
    pub(crate) value: T,
}

/// One reference to an object that holds a `T`. [`Ref::new`] makes the object.
pub struct Ref<T>(pub(crate) *const Object<T>);

// SAFETY: any thread may change the counts, and `T` may be read and dropped on any.
unsafe impl<T: Send + Sync> Send for Ref<T> {}

// SAFETY: the same.
unsafe impl<T: Send + Sync> Sync for Ref<T> {}

impl<T> Clone for Ref<T> {
    #[inline]
    fn clone(&self) -> Self {
        incref(self.header());
        Self(self.0)
    }
}

impl<T> Drop for Ref<T> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: this is the reference that we were counted for.
        unsafe { decref(self.0.cast()) };
    }
}

impl<T: Send + Sync + 'static> Ref<T> {
    /// Makes an object whose counts never change, and which is never freed.
    pub fn immortal(value: T) -> Self {
        let obj = Self::new(value);
        obj.header().ob_tid.store(UNOWNED, Relaxed);
        obj.header().ob_ref_local.store(IMMORTAL, Relaxed);
        obj
    }
}
