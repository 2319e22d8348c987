//! Asking an object's owner to merge its counts, from `Python/brc.c`.

use std::collections::BTreeMap;
use std::mem::take;

use crate::count::{decref, merge};
use crate::header::{PyObject, UNOWNED};
use crate::support::allocation::Address;
use crate::support::sync::{Mutex, Relaxed};
use crate::support::threads::thread_id;

/// The queue of each living thread, by its id. Each entry is a counted reference.
pub(crate) static QUEUES: Mutex<BTreeMap<usize, Vec<Address>>> =
    Mutex::new(BTreeMap::new());

/// # Safety
/// The caller must have just marked `obj` as `QUEUED`, and gives up a reference to it.
pub(crate) unsafe fn queue_object(obj: *const PyObject) {
    // SAFETY: we have a reference. An owner with no queue has ended.
    unsafe {
        let owner = (*obj).ob_tid.load(Relaxed);
        if owner == UNOWNED {
            return decref(obj);
        }
        if let Some(queue) = QUEUES.lock().unwrap().get_mut(&owner) {
            return queue.push(Address(obj));
        }
        settle(obj);
    }
}

/// # Safety
/// As for `queue_object`, and the owner must be this thread, or must have ended.
pub(crate) unsafe fn settle(obj: *const PyObject) {
    // SAFETY: nobody else is using the local count, and we have the queue's reference.
    unsafe {
        if !(*obj).is_immortal() {
            merge(obj);
            decref(obj);
        }
    }
}

/// Deals with the objects that other threads have queued for this one. Until it is
/// called, or the thread ends, they stay alive.
pub fn merge_queued() {
    let Some(id) = thread_id() else { return };
    let queue = take(QUEUES.lock().unwrap().entry(id).or_default());
    for Address(obj) in queue {
        // SAFETY: it was in our queue.
        unsafe { settle(obj) };
    }
}
