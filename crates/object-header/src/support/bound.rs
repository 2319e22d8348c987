//! A value that is not `Send`, in an object that may outlive its thread.

use std::cell::Cell;
use std::thread::{self, ThreadId};

thread_local!(static HERE: Cell<Option<ThreadId>> = const { Cell::new(None) });

/// Holds a value that only the thread which made it may use or drop. Each run has a thread
/// of its own, and a later run can come across what an earlier one left behind.
pub struct ThreadBound<T>(ThreadId, Option<T>);

impl<T> ThreadBound<T> {
    /// Binds `value` to this thread.
    pub fn new(value: T) -> Self {
        let here = HERE.get().unwrap_or_else(|| thread::current().id());
        HERE.set(Some(here));
        Self(here, Some(value))
    }

    /// The value, unless this is some other thread.
    #[inline]
    pub fn get(&self) -> Option<&T> {
        self.1.as_ref().filter(|_| Some(self.0) == HERE.get())
    }
}

impl<T> Drop for ThreadBound<T> {
    fn drop(&mut self) {
        if self.get().is_none() {
            std::mem::forget(self.1.take());
        }
    }
}
