use std::slice;

use fastrand::Rng;
use object_header::{give_back, take_block, with_gil};

#[test]
fn the_last_block_given_back_is_the_first_reused() {
    with_gil(|| {
        let [a, b] = [24, 32].map(|size| take_block(size).unwrap());
        // SAFETY: each goes back with its own size, and is not used again.
        unsafe {
            give_back(a.as_ptr(), 24);
            give_back(b.as_ptr(), 32);
            let again = [17, 17].map(|size| take_block(size).unwrap());
            assert_eq!(again, [b, a]);
            again.iter().for_each(|block| give_back(block.as_ptr(), 17));
        }
    });
}

#[test]
fn blocks_of_any_size_come_zeroed_and_never_overlap() {
    with_gil(|| {
        let (mut random, mut held) = (Rng::with_seed(1), Vec::<&mut [u8]>::new());
        let check_and_give_back = |bytes: &mut [u8]| {
            assert!(bytes.iter().all(|&byte| byte == bytes[0]));
            // SAFETY: the slice is the whole of a block, and this is its last use.
            unsafe { give_back(bytes.as_mut_ptr(), bytes.len()) }
        };
        for _ in 0..5000 {
            let size = random.usize(..300);
            let block = take_block(size).unwrap().as_ptr();
            // SAFETY: the block is ours, and is this long.
            let bytes = unsafe { slice::from_raw_parts_mut(block, size) };
            assert!(block.addr().is_multiple_of(8) && bytes.iter().all(|&b| b == 0));
            bytes.fill(random.u8(1..));
            held.push(bytes);
            if held.len() > 100 {
                check_and_give_back(held.swap_remove(random.usize(..100)));
            }
        }
        held.into_iter().for_each(check_and_give_back);
    });
}

#[test]
#[should_panic(expected = "GIL")]
fn there_are_no_blocks_without_the_gil() {
    take_block(16);
}

#[test]
fn a_full_list_takes_no_more_and_the_first_reused_is_the_last_that_fitted() {
    with_gil(|| {
        let blocks: Vec<_> = (0..2000).map(|_| take_block(256).unwrap()).collect();
        // SAFETY: each goes back with its own size, and is not used again.
        unsafe {
            blocks.iter().for_each(|block| give_back(block.as_ptr(), 256));
            let again = take_block(256).unwrap();
            assert_eq!(again, blocks[1023]);
            give_back(again.as_ptr(), 256);
        }
    });
}
