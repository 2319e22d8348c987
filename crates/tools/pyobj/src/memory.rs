//! The allocator, and what happens when the system has no more memory to give.
//!
//! Rust's answer is to abort. Ours is to write out what the program has printed, say
//! `MemoryError`, and exit as for any other exception.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::{panic, process, ptr};

use interpreter::FreeLists;
use mimalloc::MiMalloc;

use crate::first_blocks;

/// A Python program is mostly small allocations, on which mimalloc beats the system's.
/// But the system can grow a long list where it lies, and takes it back at once.
struct Allocator;

const LARGE: usize = 1 << 20;

#[global_allocator]
static ALLOCATOR: FreeLists<Allocator> = FreeLists(Allocator);

macro_rules! by_size {
    ($layout:ident, $method:ident($($argument:expr),+)) => {
        // SAFETY: our caller makes the same promises.
        unsafe {
            match $layout.size() {
                ..LARGE => MiMalloc.$method($($argument),+),
                _ => System.$method($($argument),+),
            }
        }
    };
}

// SAFETY: a block's address and size decide whose it is, and we exit where they would
// answer NULL.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        first_blocks::take(layout)
            .unwrap_or_else(|| granted(by_size!(layout, alloc(layout))))
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        first_blocks::take(layout)
            .unwrap_or_else(|| granted(by_size!(layout, alloc_zeroed(layout))))
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if (layout.size() < LARGE) == (size < LARGE) && !first_blocks::include(block) {
            return granted(by_size!(layout, realloc(block, layout, size)));
        }
        // SAFETY: both blocks have room for what is copied.
        unsafe {
            let moved =
                self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            ptr::copy_nonoverlapping(block, moved, size.min(layout.size()));
            self.dealloc(block, layout);
            moved
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !first_blocks::include(block) {
            by_size!(layout, dealloc(block, layout))
        }
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() { give_up() } else { block }
}

#[cold]
fn give_up() -> ! {
    // If either stream has closed, the exit code is all that is left.
    _ = crate::run::write_pending();
    _ = io::stderr().write_all(b"MemoryError: the system has no more memory to give\n");
    process::exit(1)
}

/// Ends in the same way if there is no room for the program's stack.
pub fn report_exhaustion() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| match info.payload_as_str() {
        Some(message)
            if message.starts_with("out of memory")
                || message.contains("mmap failed") =>
        {
            give_up()
        }
        _ => usual(info),
    }));
}
