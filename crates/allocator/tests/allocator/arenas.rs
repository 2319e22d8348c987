use std::slice;

use allocator::*;

use crate::{FLOAT, IN_ARENA, IN_POOL, floats, free_all};

#[test]
fn a_new_arena_is_asked_for_only_when_the_others_are_full() {
    let mut heap = Heap::new();
    floats(&mut heap, IN_ARENA);
    assert_eq!(heap.statistics().arenas, 1);
    floats(&mut heap, 1);
    assert_eq!(heap.statistics().arenas, 2);
}

#[test]
fn empty_arenas_go_back_to_the_system_except_for_one() {
    let mut heap = Heap::new();
    let blocks = floats(&mut heap, 4 * IN_ARENA);
    free_all(&mut heap, &blocks);
    assert_eq!(heap.statistics(), Statistics { arenas: 1, ..Default::default() });
    floats(&mut heap, IN_ARENA);
    assert_eq!(heap.statistics().arenas, 1);
}

#[test]
fn one_survivor_pins_a_whole_arena() {
    let mut heap = Heap::new();
    let mut blocks = floats(&mut heap, 3 * IN_ARENA);
    let survivor = blocks.remove(IN_ARENA + 5 * IN_POOL);
    free_all(&mut heap, &blocks);
    let row = ClassStatistics { pools: 1, in_use: 1, available: IN_POOL - 1 };
    assert_eq!((heap.statistics().arenas, heap.statistics().of_size(FLOAT)), (2, row));
    assert_eq!(heap.maps()[0].in_use[4..7], [0, 1, 0]);
    free_all(&mut heap, &[survivor]);
    assert_eq!(heap.statistics().arenas, 1);
}

#[test]
fn a_new_pool_comes_from_the_fullest_arena_that_has_room() {
    let mut heap = Heap::new();
    let blocks = floats(&mut heap, 3 * IN_ARENA);
    for (arena, pools) in [(0, 9), (1, 1), (2, 30)] {
        free_all(&mut heap, &blocks[arena * IN_ARENA..][..pools * IN_POOL]);
    }
    assert_eq!(floats(&mut heap, 1), [blocks[IN_ARENA]]);
}

#[test]
fn blocks_keep_their_contents_whatever_is_made_and_freed_around_them() {
    let (mut heap, mut random) = (Heap::new(), fastrand::Rng::with_seed(14));
    let mut live = Vec::new();
    for wanted in [20_000, 300, 12_000, 0] {
        while live.len() != wanted {
            if live.is_empty() || (live.len() < wanted) == (random.u8(..4) > 0) {
                let (size, byte) = (random.usize(1..=512), random.u8(..));
                let block = heap.allocate(size).unwrap();
                // SAFETY: we asked for that many bytes.
                unsafe { block.write_bytes(byte, size) };
                live.push((block, size, byte));
            } else {
                let (block, size, byte) = live.swap_remove(random.usize(..live.len()));
                // SAFETY: we wrote that many bytes.
                let contents = unsafe { slice::from_raw_parts(block, size) };
                assert!(contents.iter().all(|&found| found == byte));
                free_all(&mut heap, &[block]);
            }
        }
        let rows = heap.statistics().classes;
        assert_eq!(rows.iter().map(|row| row.in_use).sum::<usize>(), wanted);
    }
    assert_eq!(heap.statistics().arenas, 1);
}
