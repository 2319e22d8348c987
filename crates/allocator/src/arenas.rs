//! Choosing an arena for each new pool, and deciding when to let one go.

use crate::POOLS_IN_ARENA;
use crate::arena::Arena;
use crate::pool::Pool;
use crate::support::list::List;
use crate::support::records::{destroy, store};

/// Every arena of a heap. Each is in the list for its number of free pools.
pub(crate) struct Arenas {
    pub by_free_pools: [List<Arena>; POOLS_IN_ARENA + 1],
}

impl Arenas {
    pub const NONE: Self = Self { by_free_pools: [List::EMPTY; POOLS_IN_ARENA + 1] };

    /// Takes the fullest arena that has room out of its list, or else makes a new one.
    fn choose(&mut self) -> Option<*mut Arena> {
        for list in &mut self.by_free_pools[1..] {
            if let Some(arena) = list.pop() {
                return Some(arena);
            }
        }
        store(Arena::new()?)
    }

    pub fn new_pool(&mut self, class: usize) -> Option<*mut Pool> {
        let arena = self.choose()?;
        // SAFETY: the arena has a free pool, and is in no list.
        unsafe {
            let pool = (*arena).take_pool().cast::<Pool>();
            pool.write(Pool::new(class, arena));
            self.by_free_pools[(*arena).nfreepools].push(arena);
            Some(pool)
        }
    }

    /// # Safety
    /// The pool must have come from `new_pool`, be in no list, and have no block in use.
    pub unsafe fn give_back(&mut self, pool: *mut Pool) {
        let have_a_spare = self.by_free_pools[POOLS_IN_ARENA].first().is_some();
        // SAFETY: an arena lasts until its last pool has come back.
        unsafe {
            let arena = (*pool).arena;
            self.by_free_pools[(*arena).nfreepools].remove(arena);
            (*arena).give_back(pool.cast());
            if (*arena).nfreepools == POOLS_IN_ARENA && have_a_spare {
                destroy(arena);
            } else {
                self.by_free_pools[(*arena).nfreepools].push(arena);
            }
        }
    }
}
