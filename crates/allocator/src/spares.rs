//! The free list that a busy type keeps, in front of the allocator.

use crate::FreeList;

/// A few dead objects of one type, which the allocator believes to be in use.
pub struct Spares {
    blocks: FreeList,
    room: usize,
}

impl Spares {
    /// A list that will hold up to `limit` blocks.
    pub const fn new(limit: usize) -> Self {
        Self { blocks: FreeList::EMPTY, room: limit }
    }

    /// Keeps a dead object's block. If the answer is `false`, the caller must free it.
    ///
    /// # Safety
    /// As for [`FreeList::push`].
    pub unsafe fn keep(&mut self, block: *mut u8) -> bool {
        if self.room == 0 {
            return false;
        }
        self.room -= 1;
        // SAFETY: our caller makes the same promises.
        unsafe { self.blocks.push(block) };
        true
    }

    /// The block that was kept last. If there is none, the caller must allocate.
    pub fn reuse(&mut self) -> Option<*mut u8> {
        let block = self.blocks.pop()?;
        self.room += 1;
        Some(block)
    }
}
