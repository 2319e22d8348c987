//! All that the crate takes from the standard library to deal with threads. The tests in
//! `tests/loom/` compile the other files again, with loom's versions in place of these.

pub(crate) use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
pub(crate) use std::sync::atomic::{AtomicI64, AtomicU8, AtomicU32, AtomicUsize};
pub(crate) use std::sync::{Mutex, RwLock};
pub(crate) use std::thread::{self, Thread};

/// A number that has not been given out before, and is not zero.
pub(crate) fn new_thread_id() -> usize {
    static NEXT: AtomicUsize = AtomicUsize::new(1);
    NEXT.try_update(Relaxed, Relaxed, |id| id.checked_add(1)).expect("too many threads")
}
