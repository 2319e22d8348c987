//! The header, from `Include/object.h` with `Py_GIL_DISABLED`. The constants are from
//! `Include/refcount.h`.

use crate::mutex::PyMutex;
use crate::support::sync::{AtomicI64, AtomicU8, AtomicU32, AtomicUsize, Relaxed};
use crate::support::threads::thread_id;

/// The 32 bytes at the start of every object. Safe code is never lent a live one.
#[repr(C)]
pub struct PyObject {
    /// The id of the thread that owns it, or [`UNOWNED`].
    pub ob_tid: AtomicUsize,
    /// Zero, except in CPython's static objects.
    pub ob_flags: u16,
    /// Its lock.
    pub ob_mutex: PyMutex,
    /// What the collector knows about it.
    pub ob_gc_bits: AtomicU8,
    /// The count that only the owner changes.
    pub ob_ref_local: AtomicU32,
    /// The count that the other threads change, and two bits of state.
    pub ob_ref_shared: AtomicI64,
    /// Its type.
    pub ob_type: &'static PyTypeObject,
}

/// The one slot that counting needs.
pub struct PyTypeObject {
    /// Destroys an instance and frees it.
    pub tp_dealloc: unsafe fn(*const PyObject),
}

/// The `ob_tid` of an object that has no owner.
pub const UNOWNED: usize = 0;

/// The `ob_ref_local` of an object that never dies.
pub const IMMORTAL: u32 = u32::MAX;

/// One reference, in `ob_ref_shared`. The two bits below it are the state.
pub const ONE: i64 = 0b100;

/// The state of an object whose owner has been asked to merge its counts.
pub const QUEUED: i64 = 0b010;

/// The state of an object whose shared count is its whole count.
pub const MERGED: i64 = 0b011;

impl PyObject {
    #[inline]
    pub(crate) fn is_owned_by_this_thread(&self) -> bool {
        thread_id() == Some(self.ob_tid.load(Relaxed))
    }

    #[inline]
    pub(crate) fn is_immortal(&self) -> bool {
        self.ob_ref_local.load(Relaxed) == IMMORTAL
    }
}
