//! Looking into a heap, as `sys._debugmallocstats` does.

use crate::arena::Arena;
use crate::pool::Pool;
use crate::{CLASSES, Heap, POOL_SIZE, POOLS_IN_ARENA, PyMalloc};
use crate::{blocks_per_pool, size_class};

/// What a heap holds for one size class.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ClassStatistics {
    /// The pools that have a block in use.
    pub pools: usize,
    /// The blocks in use.
    pub in_use: usize,
    /// The other blocks of those pools.
    pub available: usize,
}

/// What a heap holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statistics {
    /// The arenas that it has not given back.
    pub arenas: usize,
    /// A row for each size class.
    pub classes: [ClassStatistics; CLASSES],
}

impl Statistics {
    /// The row for the class that serves requests of this size.
    ///
    /// # Panics
    /// If such a request is not small.
    pub fn of_size(&self, request: usize) -> ClassStatistics {
        self.classes[size_class(request).expect("only small requests have a class")]
    }
}

/// One arena, pool by pool.
pub struct ArenaMap {
    /// Where its first pool starts.
    pub address: usize,
    /// How many blocks are in use in each pool.
    pub in_use: [usize; POOLS_IN_ARENA],
}

/// The pools that have ever been used. One that is free again still has its count of zero,
/// since a free list writes only the first word.
fn pools(arena: &Arena) -> impl Iterator<Item = &Pool> {
    // SAFETY: each was given a header when it was carved.
    let header = |n| unsafe { &*((arena.address + n * POOL_SIZE) as *const Pool) };
    (0..arena.carved).map(header)
}

impl Heap {
    fn each_arena(&self) -> impl Iterator<Item = &Arena> {
        self.arenas.by_free_pools.iter().flat_map(|list| list.iter())
    }

    /// Counts the arenas, pools and blocks, without allocating.
    pub fn statistics(&self) -> Statistics {
        let mut found = Statistics::default();
        for arena in self.each_arena() {
            found.arenas += 1;
            for pool in pools(arena).filter(|pool| pool.count > 0) {
                let row = &mut found.classes[pool.class()];
                row.pools += 1;
                row.in_use += pool.count as usize;
                row.available += blocks_per_pool(pool.class()) - pool.count as usize;
            }
        }
        found
    }

    /// A map of each arena, fullest first.
    pub fn maps(&self) -> Vec<ArenaMap> {
        let map = |arena: &Arena| {
            let mut in_use = [0; POOLS_IN_ARENA];
            for (count, pool) in in_use.iter_mut().zip(pools(arena)) {
                *count = pool.count as usize;
            }
            ArenaMap { address: arena.address, in_use }
        };
        self.each_arena().map(map).collect()
    }
}

impl PyMalloc {
    /// Counts the arenas, pools and blocks of its heap.
    pub fn statistics(&self) -> Statistics {
        self.heap.lock().statistics()
    }
}
