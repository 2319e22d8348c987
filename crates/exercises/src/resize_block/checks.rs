use std::slice;

use allocator::*;

use super::exercise::*;

/// What became of a block.
struct Outcome {
    refused: bool,
    moved: bool,
    intact: bool,
    neighbour_intact: bool,
    blocks_in_use: usize,
}

fn filled(heap: &mut Heap, size: usize, byte: u8) -> *mut u8 {
    let block = heap.allocate(size).unwrap();
    // SAFETY: we asked for that many bytes.
    unsafe { block.write_bytes(byte, size) };
    block
}

/// Resizes a block of sevens. There is a block of nines just after the place that it
/// would move to.
fn resized(from: usize, to: usize) -> Outcome {
    let heap = &mut Heap::new();
    let block = filled(heap, from, 7);
    let small = to.min(SMALL_REQUEST_THRESHOLD);
    let (hole, neighbour) = (filled(heap, small, 0), filled(heap, small, 9));
    // SAFETY: the blocks are this heap's, and it keeps its one arena until we return.
    unsafe {
        heap.free(hole);
        let answer = resize(heap, block, to);
        let new = answer.unwrap_or(block);
        let all = |at, n, byte| slice::from_raw_parts(at, n).iter().all(|&b| b == byte);
        Outcome {
            refused: answer.is_none(),
            moved: new != block,
            intact: all(new, from.min(to), 7u8),
            neighbour_intact: all(neighbour, small, 9),
            blocks_in_use: heap.statistics().classes.iter().map(|row| row.in_use).sum(),
        }
    }
}

#[test]
fn a_block_grows_in_place_while_there_is_room_in_it() {
    let why = "A request for 50 bytes was given 64.";
    same!("from 50 bytes to 64, whether it moved", resized(50, 64).moved, false, why);
    same!("from 50 bytes to 65, whether it moved", resized(50, 65).moved, true, why);
}

#[test]
fn a_block_shrinks_in_place_unless_a_quarter_would_be_wasted() {
    let why = "It stays only if the new size is more than three quarters of the block.";
    same!("from 128 bytes to 97, whether it moved", resized(128, 97).moved, false, why);
    same!("from 128 bytes to 96, whether it moved", resized(128, 96).moved, true, why);
}

#[test]
fn the_contents_move_too() {
    let why = "Copy them before you free the old block.";
    same!("after growing, whether they are intact", resized(64, 200).intact, true, why);
    same!(
        "after shrinking, whether they are intact",
        resized(200, 64).intact,
        true,
        why
    );
}

#[test]
fn no_more_is_copied_than_fits() {
    let (intact, why) = (resized(200, 64).neighbour_intact, "Copy the smaller size.");
    same!("after shrinking, whether the next block is intact", intact, true, why);
}

#[test]
fn the_old_block_is_freed() {
    let left = resized(64, 200).blocks_in_use - 1;
    same!("after moving one block, the number in use", left, 1, "Free the old one.");
}

#[test]
fn a_refusal_leaves_the_block_alone() {
    let (outcome, why) = (resized(64, 513), "Use `?` on the answer from `allocate`.");
    same!("to 513 bytes, whether it was refused", outcome.refused, true, why);
    let why = "Do not free the old block until you have the new one.";
    same!("the number of blocks still in use", outcome.blocks_in_use - 1, 1, why);
}
