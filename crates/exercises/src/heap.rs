//! The allocator of every check. It never reuses memory, so that a mistake in counting has
//! the same effect each time, and it notices a block that is given back twice.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::process;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

struct Wary;

#[global_allocator]
static WARY: Wary = Wary;

static USED: AtomicUsize = AtomicUsize::new(0);

fn stop(why: &str) -> ! {
    _ = writeln!(io::stderr(), "{why}");
    process::abort()
}

// SAFETY: each block is the end of a larger one that is never freed. The byte in front of
// it says whether it has been given back.
unsafe impl GlobalAlloc for Wary {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (size, front) = (layout.size(), layout.align());
        if size > 1 << 30 {
            return std::ptr::null_mut();
        } else if USED.fetch_add(size + 32, Relaxed) > 1 << 30 {
            stop("The check has used a gigabyte of memory.");
        }
        // SAFETY: the size is small, and the block is moved on by a whole alignment.
        unsafe {
            let whole = System
                .alloc_zeroed(Layout::from_size_align_unchecked(front + size, front));
            if whole.is_null() { whole } else { whole.add(front) }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: `alloc` left room in front.
        if unsafe { block.sub(1).replace(1) } == 1 {
            stop("The same memory was given back twice.");
        }
    }
}
