//! Where the record of each arena is kept. A `Box` would ask the global allocator, which
//! may be the very heap that wants the arena, so we go straight to the system's.

use std::alloc::{GlobalAlloc, Layout, System};

use crate::arena::Arena;
use crate::arenas::Arenas;

/// Gives the record an address that will not change.
pub(crate) fn store(arena: Arena) -> Option<*mut Arena> {
    // SAFETY: an `Arena` has some size, and the block is made to fit one.
    unsafe {
        let record = System.alloc(Layout::new::<Arena>()).cast::<Arena>();
        (!record.is_null()).then(|| record.write(arena)).map(|()| record)
    }
}

/// Gives back the arena's memory, and then its record.
///
/// # Safety
/// It must have come from [`store`], be in no list, and not be used again.
pub(crate) unsafe fn destroy(arena: *mut Arena) {
    // SAFETY: `store` made this block, and filled it.
    unsafe {
        arena.drop_in_place();
        System.dealloc(arena.cast(), Layout::new::<Arena>());
    }
}

impl Drop for Arenas {
    fn drop(&mut self) {
        for list in &mut self.by_free_pools {
            while let Some(arena) = list.pop() {
                // SAFETY: the heap is going, and its blocks with it.
                unsafe { destroy(arena) };
            }
        }
    }
}
