//! An arena: a megabyte from the operating system, cut into pools.

use memmap2::MmapMut;

use crate::support::list::Links;
use crate::{FreeList, POOL_SIZE};

/// The bytes of pools in an arena.
pub const ARENA_SIZE: usize = 1024 * 1024;
/// How many pools that is.
pub const POOLS_IN_ARENA: usize = ARENA_SIZE / POOL_SIZE;

/// What we know about an arena. Dropping this gives the memory back to the system.
#[repr(C)]
pub(crate) struct Arena {
    links: Links,
    _memory: MmapMut,
    pub address: usize,
    pub carved: usize,
    freepools: FreeList,
    pub nfreepools: usize,
}

impl Arena {
    pub fn new() -> Option<Self> {
        let mut memory = MmapMut::map_anon(ARENA_SIZE + POOL_SIZE).ok()?;
        Some(Self {
            links: Links::NONE,
            address: (memory.as_mut_ptr() as usize).next_multiple_of(POOL_SIZE),
            _memory: memory,
            carved: 0,
            freepools: FreeList::EMPTY,
            nfreepools: POOLS_IN_ARENA,
        })
    }

    /// Hands out the room for a pool. The arena must have one that is free.
    pub fn take_pool(&mut self) -> *mut u8 {
        self.nfreepools -= 1;
        if let Some(pool) = self.freepools.pop() {
            return pool;
        }
        let pool = self.address + self.carved * POOL_SIZE;
        self.carved += 1;
        pool as *mut u8
    }

    /// # Safety
    /// The pool must be one of this arena's, and finished with.
    pub unsafe fn give_back(&mut self, pool: *mut u8) {
        self.nfreepools += 1;
        // SAFETY: nothing in the pool is in use.
        unsafe { self.freepools.push(pool) };
    }
}
