//! The first blocks that are allocated, cut from a static array and never reused.
//!
//! A short program needs no more, and so does not wait for mimalloc to set up a heap.

use std::alloc::Layout;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const SIZE: usize = 1 << 20;
const ALIGN: usize = align_of::<u128>();

static mut MEMORY: [u128; SIZE / size_of::<u128>()] = [0; _];
static USED: AtomicUsize = AtomicUsize::new(0);

/// A zeroed block, while they last.
#[inline]
pub fn take(layout: Layout) -> Option<*mut u8> {
    if USED.load(Relaxed) >= SIZE || layout.align() > ALIGN || layout.size() > SIZE {
        return None;
    }
    let size = layout.size().next_multiple_of(ALIGN);
    let start = USED.fetch_add(size, Relaxed);
    (start + size <= SIZE).then(|| (&raw mut MEMORY).cast::<u8>().wrapping_add(start))
}

/// Whether `block` is one of them.
#[inline]
pub fn include(block: *mut u8) -> bool {
    block.addr().wrapping_sub((&raw const MEMORY).addr()) < SIZE
}
