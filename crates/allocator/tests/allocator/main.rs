//! What the allocator does, as statements. The harness itself runs on it.

mod arenas;
mod blocks;
mod global;

use allocator::*;

#[global_allocator]
static ALLOCATOR: PyMalloc = PyMalloc::new();

/// The size of a `float`, and how many of them fill a pool and an arena.
const FLOAT: usize = 24;
const IN_POOL: usize = 510;
const IN_ARENA: usize = 64 * IN_POOL;

fn floats(heap: &mut Heap, how_many: usize) -> Vec<*mut u8> {
    (0..how_many).map(|_| heap.allocate(FLOAT).unwrap()).collect()
}

/// Each test gives this only blocks of `heap` that are in use, and each of them once.
fn free_all(heap: &mut Heap, blocks: &[*mut u8]) {
    // SAFETY: as above.
    blocks.iter().for_each(|&block| unsafe { heap.free(block) });
}
