//! Making an object, reaching its value and freeing it, much as in chapter 1.

use std::ops::Deref;

use crate::deferred::StackRef;
use crate::header::{MERGED, ONE, PyObject, PyTypeObject, UNOWNED};
use crate::mutex::PyMutex;
use crate::reference::{Object, Ref};
use crate::support::sync::{AtomicI64, AtomicU8, AtomicU32, AtomicUsize};
use crate::support::threads::become_an_owner;

/// A pointer to an object, in a table that all threads use.
pub(crate) struct Address(pub(crate) *const PyObject);

// SAFETY: `Ref::new` makes objects only of values that any thread may use.
unsafe impl Send for Address {}

impl<T: Send + Sync + 'static> Ref<T> {
    /// Makes an object that this thread owns.
    pub fn new(value: T) -> Self {
        // A thread that is ending has given up its queue, so it can own nothing more.
        let (owner, local, shared) =
            become_an_owner().map_or((UNOWNED, 0, ONE + MERGED), |id| (id, 1, 0));
        let ob_base = PyObject {
            ob_tid: AtomicUsize::new(owner),
            ob_flags: 0,
            ob_mutex: PyMutex::default(),
            ob_gc_bits: AtomicU8::new(0),
            ob_ref_local: AtomicU32::new(local),
            ob_ref_shared: AtomicI64::new(shared),
            ob_type: const { &PyTypeObject { tp_dealloc: free::<T> } },
        };
        Self(Box::into_raw(Box::new(Object { ob_base, value })))
    }
}

impl<T> Ref<T> {
    pub(crate) fn header(&self) -> &PyObject {
        // SAFETY: this reference keeps the object alive.
        unsafe { &(*self.0).ob_base }
    }

    /// The object's lock.
    pub fn mutex(&self) -> &PyMutex {
        &self.header().ob_mutex
    }
}

impl<T> Deref for Ref<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: this reference keeps the object alive.
        unsafe { &(*self.0).value }
    }
}

impl<T> Deref for StackRef<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Counted(obj) => obj,
            Self::Uncounted(value) => value,
        }
    }
}

/// # Safety
/// No reference to `obj` may remain.
pub(crate) unsafe fn dealloc(obj: *const PyObject) {
    // SAFETY: `Ref::new` gave the object the type that matches it.
    unsafe { ((*obj).ob_type.tp_dealloc)(obj) }
}

/// # Safety
/// The same, and it must be an `Object<T>`.
unsafe fn free<T>(obj: *const PyObject) {
    // SAFETY: it came from a `Box`, in `Ref::new`.
    drop(unsafe { Box::from_raw(obj.cast::<Object<T>>().cast_mut()) });
}
