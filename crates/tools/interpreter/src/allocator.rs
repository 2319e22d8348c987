//! The allocator of every process, and every page, that runs Python on the model.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};

use crate::free_lists;

/// Blocks of this size and more are always the system's, which can grow a long list where
/// it lies and takes it back at once.
const LARGE: usize = 1 << 20;

/// Reuses a dead object's address as CPython does, and can limit a program's memory.
/// Small blocks come from `Heap`.
///
/// ```
/// use interpreter::{Allocator, capture};
///
/// #[global_allocator]
/// static ALLOCATOR: Allocator = Allocator::new(std::alloc::System);
///
/// let source = "print(id(float('1.5')) == id(float('2.5')))";
/// assert_eq!(capture("reuse.py", source, false).0, "True\n");
/// ```
pub struct Allocator<Heap = System> {
    heap: Heap,
    is_limited: AtomicBool,
    /// How many more bytes may be had, if there is a limit.
    room: AtomicIsize,
    exhausted: OnceLock<fn() -> !>,
}

impl<Heap: GlobalAlloc> Allocator<Heap> {
    /// One with no limit, which fails as any allocator does.
    pub const fn new(heap: Heap) -> Self {
        let (is_limited, room) = (AtomicBool::new(false), AtomicIsize::new(0));
        Self { heap, is_limited, room, exhausted: OnceLock::new() }
    }

    /// Says, once and for all, what to do in place of failing. It must not allocate.
    pub fn when_exhausted(&self, exhausted: fn() -> !) {
        _ = self.exhausted.set(exhausted);
    }

    /// Allows only this many bytes more than are in use.
    pub fn limit(&self, bytes: usize) {
        self.room.store(bytes.try_into().unwrap_or(isize::MAX), Relaxed);
        self.is_limited.store(true, Relaxed);
    }

    /// Counts `growth` more bytes as in use, if there is room. It can be negative.
    #[inline]
    fn charge(&self, growth: isize) -> bool {
        let take = |room: isize| room.checked_sub(growth).filter(|&left| left >= 0);
        !self.is_limited.load(Relaxed)
            || self.room.fetch_update(Relaxed, Relaxed, take).is_ok()
    }

    /// Calls `allocate` for `growth` more bytes, if the limit allows.
    #[inline]
    fn grant(&self, growth: isize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        if self.charge(growth) {
            let block = allocate();
            if !block.is_null() {
                return block;
            }
            self.charge(-growth);
        }
        self.exhausted.get().map_or(ptr::null_mut(), |exhausted| exhausted())
    }

    /// A block from the heap, or from the system.
    ///
    /// # Safety
    /// As for `alloc`.
    #[inline(never)]
    unsafe fn fresh(&self, layout: Layout, zeroed: bool) -> *mut u8 {
        let layout = free_lists::rounded(layout);
        // SAFETY: our caller makes the same promises.
        self.grant(layout.size().cast_signed(), || unsafe {
            match (layout.size() < LARGE, zeroed) {
                (true, false) => self.heap.alloc(layout),
                (true, true) => self.heap.alloc_zeroed(layout),
                (false, false) => System.alloc(layout),
                (false, true) => System.alloc_zeroed(layout),
            }
        })
    }

    #[inline]
    fn owner(&self, size: usize) -> &dyn GlobalAlloc {
        if size < LARGE { &self.heap } else { &System }
    }

    /// # Safety
    /// As for `dealloc`.
    #[inline(never)]
    unsafe fn give_back(&self, block: *mut u8, layout: Layout) {
        let layout = free_lists::rounded(layout);
        self.charge(-layout.size().cast_signed());
        // SAFETY: our caller makes the same promises.
        unsafe { self.owner(layout.size()).dealloc(block, layout) }
    }
}

// SAFETY: a block's size decides whose it is, and a free list has only blocks that were
// made with its own layout and are not in use.
unsafe impl<Heap: GlobalAlloc> GlobalAlloc for Allocator<Heap> {
    #[inline(always)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller makes the same promises.
        free_lists::reuse(layout)
            .unwrap_or_else(|| unsafe { self.fresh(layout, false) })
    }

    #[inline(always)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller makes the same promises, and the block is of this size.
        unsafe {
            free_lists::reuse(layout)
                .inspect(|block| free_lists::zero(*block, layout.size()))
                .unwrap_or_else(|| self.fresh(layout, true))
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: our caller vouches for the size.
        let wanted = unsafe { Layout::from_size_align_unchecked(size, layout.align()) };
        let is_listed = layout.size().min(size) <= free_lists::LARGEST;
        if free_lists::rounded(wanted) == free_lists::rounded(layout) {
            return block;
        } else if !is_listed && (layout.size() < LARGE) == (size < LARGE) {
            let growth = size.cast_signed() - layout.size().cast_signed();
            // SAFETY: our caller makes the same promises.
            let resize = || unsafe { self.owner(size).realloc(block, layout, size) };
            return self.grant(growth, resize);
        }
        // SAFETY: both blocks have room for what is copied.
        unsafe {
            let moved = self.alloc(wanted);
            if !moved.is_null() {
                ptr::copy_nonoverlapping(block, moved, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }

    #[inline(always)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: our caller has finished with the block.
        unsafe {
            if !free_lists::keep(block, layout) {
                self.give_back(block, layout);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_counts_what_is_in_use_as_a_block_grows_and_is_freed() {
        let allocator = Allocator::new(System);
        allocator.limit(3 * LARGE);
        let bytes = |size| Layout::from_size_align(size, 1).unwrap();
        // SAFETY: each block is resized and freed with the layout that it has.
        unsafe {
            let small = allocator.alloc(bytes(100));
            small.write(7);
            let large = allocator.realloc(small, bytes(100), 2 * LARGE);
            assert_eq!(large.read(), 7);
            assert!(allocator.alloc(bytes(LARGE + 1)).is_null());
            assert!(
                allocator.realloc(large, bytes(2 * LARGE), 3 * LARGE + 1).is_null()
            );
            allocator.dealloc(large, bytes(2 * LARGE));
            let all = allocator.alloc_zeroed(bytes(3 * LARGE));
            assert!(!all.is_null());
            allocator.dealloc(all, bytes(3 * LARGE));
        }
    }
}
