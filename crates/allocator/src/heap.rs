//! Finding a pool for each request, and noticing when one fills or empties.

use crate::arenas::Arenas;
use crate::pool::{Pool, pool_of};
use crate::support::list::List;
use crate::{CLASSES, size_class};

/// An allocator of small blocks, for one thread at a time. Dropping it frees them all.
pub struct Heap {
    usedpools: [List<Pool>; CLASSES],
    pub(crate) arenas: Arenas,
}

impl Heap {
    /// A heap that has yet to ask the system for anything.
    pub const fn new() -> Self {
        Self { usedpools: [List::EMPTY; CLASSES], arenas: Arenas::NONE }
    }

    /// A block of at least `size` bytes, unless the request is not a small one or the system
    /// has no more memory.
    pub fn allocate(&mut self, size: usize) -> Option<*mut u8> {
        let class = size_class(size)?;
        let pool = match self.usedpools[class].first() {
            Some(pool) => pool,
            None => self.start_pool(class)?,
        };
        // SAFETY: the pool is in this list, so it has a header and is not full.
        unsafe {
            let block = (*pool).take_block();
            if (*pool).is_full() {
                self.usedpools[class].remove(pool);
            }
            Some(block)
        }
    }

    /// Takes a block back.
    ///
    /// # Safety
    /// It must have come from this heap's `allocate`, and must not be used again.
    pub unsafe fn free(&mut self, block: *mut u8) {
        let pool = pool_of(block);
        // SAFETY: the block was in use, so its pool is in the list unless it is full.
        unsafe {
            let with_room = &mut self.usedpools[(*pool).class()];
            if (*pool).is_full() {
                with_room.push(pool);
            }
            (*pool).give_back(block);
            if (*pool).count == 0 {
                with_room.remove(pool);
                self.arenas.give_back(pool);
            }
        }
    }

    #[cold]
    fn start_pool(&mut self, class: usize) -> Option<*mut Pool> {
        let pool = self.arenas.new_pool(class)?;
        // SAFETY: it is new, so it is in no list.
        unsafe { self.usedpools[class].push(pool) };
        Some(pool)
    }
}

// SAFETY: its pointers lead only to memory that it owns, and that belongs to no thread.
unsafe impl Send for Heap {}
