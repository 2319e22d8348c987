//! Two counts that any thread may change. CPython uses neither.

use crate::support::sync::{AcqRel, AtomicUsize, Relaxed};

/// A count that is read and then written, as chapter 1's is. Threads can make it wrong.
#[derive(Default)]
pub struct PlainCount(pub AtomicUsize);

impl PlainCount {
    /// The count.
    #[inline]
    pub fn get(&self) -> usize {
        self.0.load(Relaxed)
    }

    /// Adds one, in two steps.
    #[inline]
    pub fn incref(&self) {
        let count = self.0.load(Relaxed);
        self.0.store(count + 1, Relaxed);
    }
}

/// A count that is changed in one indivisible step.
#[derive(Default)]
pub struct AtomicCount(pub AtomicUsize);

impl AtomicCount {
    /// Adds one.
    #[inline]
    pub fn incref(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    /// Takes one away, and says whether that was the last.
    #[inline]
    pub fn decref(&self) -> bool {
        self.0.fetch_sub(1, AcqRel) == 1
    }
}
