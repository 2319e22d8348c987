//! An allocator that keeps count.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const MAX_BYTES: usize = 512 << 20;

/// The report, as JSON, of a program that wanted more.
pub const EXHAUSTED: &str = concat!(
    r#"{"ending":"failed","errors":"The program ran out of memory, and was stopped. "#,
    r#"A program that is run from the book may use up to 512 MiB."}"#
);

/// The system's allocator, with a limit on the total once [`Memory::enforce`] is called.
pub struct Memory {
    used: AtomicUsize,
    limit: AtomicUsize,
    exhausted: fn() -> !,
}

impl Memory {
    /// `exhausted` is called at the limit, or sooner if the system has no more to give.
    /// It must not allocate.
    pub const fn new(exhausted: fn() -> !) -> Self {
        let (used, limit) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        Self { used, limit, exhausted }
    }

    /// Applies the limit from now on.
    pub fn enforce(&self) {
        self.limit.store(MAX_BYTES, Relaxed);
    }

    fn grant(&self, size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        let total = self.used.fetch_add(size, Relaxed).saturating_add(size);
        let limit = self.limit.load(Relaxed);
        if total > limit {
            (self.exhausted)()
        }
        let block = allocate();
        if block.is_null() && limit != usize::MAX {
            (self.exhausted)()
        }
        block
    }
}

// SAFETY: every block is the system's.
unsafe impl GlobalAlloc for Memory {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller makes the same promises.
        self.grant(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.used.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above.
        self.grant(size, || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.used.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}
