//! A list of dead blocks, which is stored in the blocks themselves.

use std::ptr;

/// Blocks that are not in use. The first word of each points to the next.
pub struct FreeList {
    first: *mut u8,
}

impl FreeList {
    /// A list with no blocks.
    pub const EMPTY: Self = Self { first: ptr::null_mut() };

    /// Puts a block at the front.
    ///
    /// # Safety
    /// The block must have room for a pointer and be aligned for one. It must stay where
    /// it is, untouched, until it is popped or the list is abandoned.
    pub unsafe fn push(&mut self, block: *mut u8) {
        // SAFETY: the block is ours now.
        unsafe { block.cast::<*mut u8>().write(self.first) };
        self.first = block;
    }

    /// Takes the block that was pushed last.
    pub fn pop(&mut self) -> Option<*mut u8> {
        if self.is_empty() {
            return None;
        }
        let block = self.first;
        // SAFETY: `push` wrote this word, and nobody has had the block since.
        self.first = unsafe { block.cast::<*mut u8>().read() };
        Some(block)
    }

    /// Whether there is nothing to pop.
    pub fn is_empty(&self) -> bool {
        self.first.is_null()
    }
}
