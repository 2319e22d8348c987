use std::alloc::{GlobalAlloc, Layout};
use std::sync::mpsc;
use std::thread;

use allocator::*;

#[test]
fn what_is_large_or_strictly_aligned_is_left_to_the_system() {
    let allocator = PyMalloc::new();
    for (size, align, arenas) in [(513, 8, 0), (64, 64, 0), (512, 16, 1)] {
        let layout = Layout::from_size_align(size, align).unwrap();
        // SAFETY: the block is freed with its own layout.
        unsafe {
            let block = allocator.alloc(layout);
            assert_eq!(block as usize % align, 0);
            assert_eq!(allocator.statistics().arenas, arenas);
            allocator.dealloc(block, layout);
        }
    }
}

#[test]
fn a_vector_keeps_its_items_as_it_grows_out_of_the_pools_and_shrinks_back() {
    let mut items = Vec::new();
    (0..1000).for_each(|n| items.push(n));
    assert!(items.iter().copied().eq(0..1000));
    items.truncate(3);
    items.shrink_to_fit();
    assert_eq!(items, [0, 1, 2]);
}

#[test]
fn a_block_that_should_be_zeros_has_nothing_left_from_its_last_owner() {
    for _ in 0..100 {
        drop(std::hint::black_box(vec![0xffu8; 200]));
        assert_eq!(std::hint::black_box(vec![0u8; 200]), [0; 200]);
    }
}

#[test]
fn threads_can_allocate_at_once_and_free_what_another_made() {
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for byte in 0..4u8 {
            let sender = sender.clone();
            let send =
                move |n: usize| sender.send((byte, vec![byte; 1 + n % 600])).unwrap();
            scope.spawn(move || (0..20_000).for_each(send));
        }
        drop(sender);
        let intact = |(byte, block): &(u8, Vec<u8>)| block.iter().all(|b| b == byte);
        assert_eq!(receiver.iter().filter(intact).count(), 80_000);
    });
}
