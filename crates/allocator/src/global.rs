//! Putting a heap under a whole Rust program.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;

use spin::{Yield, mutex::SpinMutex};

use crate::{ALIGNMENT, Heap, size_class};

/// A heap for the small requests of every thread. The system's allocator has the rest.
pub struct PyMalloc {
    pub(crate) heap: SpinMutex<Heap, Yield>,
}

impl PyMalloc {
    /// One that has yet to ask the system for anything.
    pub const fn new() -> Self {
        Self { heap: SpinMutex::new(Heap::new()) }
    }
}

fn is_small(layout: Layout) -> bool {
    size_class(layout.size()).is_some() && layout.align() <= ALIGNMENT
}

// SAFETY: a block is freed with the layout that it was requested with, so it goes back to
// the allocator that made it. Nothing allocates or panics while the heap is locked.
unsafe impl GlobalAlloc for PyMalloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if is_small(layout) {
            self.heap.lock().allocate(layout.size()).unwrap_or(ptr::null_mut())
        } else {
            // SAFETY: our caller makes the same promises.
            unsafe { System.alloc(layout) }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: our caller has finished with the block.
        unsafe {
            if is_small(layout) {
                self.heap.lock().free(block);
            } else {
                System.dealloc(block, layout);
            }
        }
    }
}
