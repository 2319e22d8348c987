//! Biased reference counting, from `Include/refcount.h` and `Objects/object.c`.
//!
//! A function that may free its object takes a raw pointer, since a Rust reference would
//! promise that the object outlasts the call.

use crate::header::{MERGED, ONE, PyObject, QUEUED, UNOWNED};
use crate::queue::queue_object;
use crate::support::allocation::dealloc;
use crate::support::sync::{AcqRel, Acquire, Relaxed};

/// A local count that climbs to `IMMORTAL` stays there, so it cannot wrap round.
#[inline]
pub(crate) fn incref(header: &PyObject) {
    if header.is_immortal() {
        return;
    }
    if header.is_owned_by_this_thread() {
        let local = header.ob_ref_local.load(Relaxed);
        header.ob_ref_local.store(local + 1, Relaxed);
    } else {
        header.ob_ref_shared.fetch_add(ONE, Relaxed);
    }
}

/// # Safety
/// The caller must have a reference to `obj`, and gives it up.
#[inline]
pub(crate) unsafe fn decref(obj: *const PyObject) {
    // SAFETY: the caller's reference keeps the object alive until we give it up.
    unsafe {
        let header = &*obj;
        if header.is_immortal() {
            return;
        }
        if !header.is_owned_by_this_thread() {
            return decref_shared(obj);
        }
        let local = header.ob_ref_local.load(Relaxed) - 1;
        header.ob_ref_local.store(local, Relaxed);
        if local > 0 {
            return;
        }
        if header.ob_ref_shared.load(Acquire) == 0 || merge(obj) == 0 {
            dealloc(obj);
        }
    }
}

/// Moves the local count into the shared one for good, and returns the total.
///
/// # Safety
/// `obj` must be alive and mortal, and no other thread may be using its local count.
pub(crate) unsafe fn merge(obj: *const PyObject) -> i64 {
    // SAFETY: nobody else can free the object before our last line.
    let header = unsafe { &*obj };
    let local = i64::from(header.ob_ref_local.swap(0, Relaxed));
    header.ob_tid.store(UNOWNED, Relaxed);
    header.ob_ref_shared.fetch_add(local * ONE, Relaxed);
    header.ob_ref_shared.fetch_or(MERGED, AcqRel) >> 2
}

/// # Safety
/// As for `decref`.
unsafe fn decref_shared(obj: *const PyObject) {
    let next = |old| if old == 0 { QUEUED } else { old - ONE };
    // SAFETY: as in `decref`. If the object is queued, the queue takes our reference.
    unsafe {
        let shared = &(*obj).ob_ref_shared;
        let mut old = shared.load(Relaxed);
        while let Err(newer) = shared.compare_exchange(old, next(old), AcqRel, Relaxed)
        {
            old = newer;
        }
        if old == 0 {
            queue_object(obj);
        } else if next(old) == MERGED {
            dealloc(obj);
        }
    }
}
