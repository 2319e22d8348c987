//! Giving a thread an id and a queue with its first object, and taking them back at its end.

use std::cell::Cell;

use crate::queue::{QUEUES, settle};
use crate::support::allocation::Address;
use crate::support::sync::new_thread_id;

thread_local! {
    static THREAD_ID: Cell<Option<usize>> = const { Cell::new(None) };
}

/// A number that no other thread has had. A thread has none until it makes an object, or
/// once it has begun to end.
#[inline]
pub fn thread_id() -> Option<usize> {
    THREAD_ID.get()
}

/// The same, for a thread that is about to make one.
pub(crate) fn become_an_owner() -> Option<usize> {
    OWNER.try_with(|owner| owner.id).ok()
}

struct Owner {
    id: usize,
}

thread_local! {
    static OWNER: Owner = {
        let id = new_thread_id();
        QUEUES.lock().unwrap().insert(id, Vec::new());
        THREAD_ID.set(Some(id));
        Owner { id }
    };
}

impl Drop for Owner {
    fn drop(&mut self) {
        // Once the queue has gone, other threads help themselves to our local counts.
        THREAD_ID.set(None);
        let queue = QUEUES.lock().unwrap().remove(&self.id);
        for Address(obj) in queue.unwrap_or_default() {
            // SAFETY: it was in our queue.
            unsafe { settle(obj) };
        }
    }
}
