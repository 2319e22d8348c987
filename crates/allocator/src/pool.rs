//! A pool: sixteen kilobytes of blocks that are all one size.

use crate::arena::Arena;
use crate::support::list::Links;
use crate::{ALIGNMENT, FreeList, class_size};

/// The bytes in a pool. Its address is a multiple of this too.
pub const POOL_SIZE: usize = 16 * 1024;
/// The bytes at the start of a pool that hold its header.
pub const POOL_OVERHEAD: usize = size_of::<Pool>().next_multiple_of(ALIGNMENT);

/// The header of a pool. Its blocks follow it.
#[repr(C)]
pub(crate) struct Pool {
    links: Links,
    pub arena: *mut Arena,
    freeblock: FreeList,
    nextoffset: usize,
    pub count: u32,
    szidx: u32,
}

impl Pool {
    /// The header of a pool in which no block has been used.
    pub fn new(class: usize, arena: *mut Arena) -> Self {
        Self {
            links: Links::NONE,
            arena,
            freeblock: FreeList::EMPTY,
            nextoffset: POOL_OVERHEAD,
            count: 0,
            szidx: class as u32,
        }
    }

    pub fn class(&self) -> usize {
        self.szidx as usize
    }

    pub fn is_full(&self) -> bool {
        let end_of_next = self.nextoffset + class_size(self.class());
        self.freeblock.is_empty() && end_of_next > POOL_SIZE
    }

    /// Hands out a block. The pool must not be full.
    pub fn take_block(&mut self) -> *mut u8 {
        self.count += 1;
        if let Some(block) = self.freeblock.pop() {
            return block;
        }
        let block = &raw const *self as usize + self.nextoffset;
        self.nextoffset += class_size(self.class());
        block as *mut u8
    }

    /// # Safety
    /// The block must be one of this pool's, and finished with.
    pub unsafe fn give_back(&mut self, block: *mut u8) {
        self.count -= 1;
        // SAFETY: the smallest block has room for a pointer.
        unsafe { self.freeblock.push(block) };
    }
}

/// Where the header is, if this is a block of some pool.
pub(crate) fn pool_of(block: *const u8) -> *mut Pool {
    (block as usize / POOL_SIZE * POOL_SIZE) as *mut Pool
}

/// How many bytes a block really has.
///
/// # Safety
/// The address must be inside a block that is in use, from a [`Heap`](crate::Heap) or from
/// a small request to [`PyMalloc`](crate::PyMalloc). No other thread may be allocating from
/// the same heap, or freeing to it.
pub unsafe fn block_size(block: *const u8) -> usize {
    // SAFETY: a pool with a block in use has a header.
    class_size(unsafe { (*pool_of(block)).class() })
}

/// How many blocks of a class fit in one pool.
pub fn blocks_per_pool(class: usize) -> usize {
    (POOL_SIZE - POOL_OVERHEAD) / class_size(class)
}
