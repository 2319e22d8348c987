use allocator::*;

use crate::{FLOAT, IN_POOL, floats, free_all};

#[test]
fn a_small_request_is_rounded_up_to_a_multiple_of_sixteen() {
    let mut heap = Heap::new();
    for request in 1..=512usize {
        let block = heap.allocate(request).unwrap();
        // SAFETY: the block is in use.
        assert_eq!(unsafe { block_size(block) }, request.next_multiple_of(16));
        assert_eq!(block as usize % 16, 0);
    }
}

#[test]
fn a_request_for_nothing_or_for_more_than_512_bytes_is_declined() {
    let mut heap = Heap::new();
    assert_eq!([0, 513, usize::MAX].map(|size| heap.allocate(size)), [None; 3]);
    assert_eq!(heap.statistics().arenas, 0);
}

#[test]
fn a_pool_is_filled_to_its_end_and_no_further() {
    for class in 0..CLASSES {
        let (mut heap, size) = (Heap::new(), class_size(class));
        let first = heap.allocate(size).unwrap() as usize;
        assert_eq!(first % POOL_SIZE, 48);
        for n in 1..blocks_per_pool(class) {
            assert_eq!(heap.allocate(size).unwrap() as usize, first + n * size);
        }
        assert_eq!(heap.statistics().classes[class].available, 0);
        assert_eq!(heap.allocate(size).unwrap() as usize, first + POOL_SIZE);
    }
}

#[test]
fn the_block_that_was_freed_last_is_reused_first() {
    let mut heap = Heap::new();
    let old = floats(&mut heap, 4);
    free_all(&mut heap, &[old[0], old[2]]);
    assert_eq!(floats(&mut heap, 2), [old[2], old[0]]);
}

#[test]
fn a_hole_in_a_full_pool_is_filled_before_a_newer_pool() {
    let mut heap = Heap::new();
    let old = floats(&mut heap, IN_POOL + 1);
    free_all(&mut heap, &[old[7]]);
    assert_eq!(floats(&mut heap, 1), [old[7]]);
}

#[test]
fn a_free_block_is_no_use_to_another_size_until_its_whole_pool_is_free() {
    let mut heap = Heap::new();
    let old = floats(&mut heap, IN_POOL);
    free_all(&mut heap, &old[1..]);
    assert!(heap.allocate(100).unwrap() > old[IN_POOL - 1]);
    free_all(&mut heap, &old[..1]);
    assert_eq!(heap.allocate(200), Some(old[0]));
}

#[test]
fn spares_are_kept_up_to_a_limit_and_still_count_as_in_use() {
    let (mut heap, mut spares) = (Heap::new(), Spares::new(2));
    let dead = floats(&mut heap, 3);
    // SAFETY: nothing else uses the blocks, and the heap outlasts the list.
    let kept: Vec<_> =
        dead.iter().map(|&block| unsafe { spares.keep(block) }).collect();
    assert_eq!(kept, [true, true, false]);
    assert_eq!(heap.statistics().of_size(FLOAT).in_use, 3);
    assert_eq!([(); 3].map(|()| spares.reuse()), [Some(dead[1]), Some(dead[0]), None]);
    // SAFETY: as above.
    assert!(unsafe { spares.keep(dead[2]) });
}
