//! The allocator, and what happens when the system has no more memory to give.
//!
//! Rust's answer is to abort. Ours is to write out what the program has printed, say
//! `MemoryError`, and exit as for any other exception.

use std::alloc::{GlobalAlloc, Layout};
use std::io::{self, Write};
use std::{panic, process};

use mimalloc::MiMalloc;

/// A Python program is mostly small allocations, on which mimalloc beats the system's.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: each method is mimalloc's, except that it exits where that would answer NULL.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller makes the same promises.
        granted(unsafe { MiMalloc.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { MiMalloc.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { MiMalloc.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { MiMalloc.dealloc(block, layout) }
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

/// Ends in the same way if there is no room for the stack of the program's thread.
pub fn report_exhaustion() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| match info.payload_as_str() {
        Some(message) if message.starts_with("out of memory") => give_up(),
        _ => usual(info),
    }));
}
