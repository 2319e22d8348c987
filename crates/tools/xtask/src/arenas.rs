//! `#arenas`: what chapter 14's allocator holds when most of a million floats have died.

use std::collections::HashMap;

use allocator::{ARENA_SIZE, ArenaMap, Heap};
use anyhow::{Context, Result, ensure};

const FLOATS: usize = 1_000_000;
const FLOAT_SIZE: usize = 24;

/// An arena is drawn as this many rows of this many pools, each so many units wide.
const SIDE: usize = 8;
const CELL: usize = 8;

/// The argument says which floats survive, as a slice: `[:STOP]` or `[::STEP]`.
pub fn picture(argument: &str) -> Result<String> {
    let (stop, step) =
        slice(argument).context("expected a slice such as `[:40]` or `[::25_000]`")?;
    ensure!(step > 0, "a slice's step cannot be zero");
    let mut heap = Heap::new();
    let blocks: Option<Vec<_>> =
        (0..FLOATS).map(|_| heap.allocate(FLOAT_SIZE)).collect();
    let blocks = blocks.context("there is not enough memory for the floats")?;
    let arenas = in_order_of_use(&heap, &blocks);
    for (n, &block) in blocks.iter().enumerate() {
        if n >= stop || n % step != 0 {
            // SAFETY: it is this heap's, and is freed once.
            unsafe { heap.free(block) };
        }
    }

    let held: HashMap<_, _> =
        heap.maps().into_iter().map(|map| (map.address, map)).collect();
    let squares: String =
        arenas.iter().map(|address| square(held.get(address))).collect();
    let floats = heap.statistics().of_size(FLOAT_SIZE);
    let summary = format!(
        "Blocks in use: {}. Pools in use: {}. Arenas held: {} of {}.",
        floats.in_use,
        floats.pools,
        held.len(),
        arenas.len()
    );
    Ok(format!(
        "<figure class=\"arenas\"><div role=\"img\" aria-label=\"{summary}\">{squares}</div>\
         <figcaption>Our allocator after <code>numbers{argument}</code>. {summary}\
         </figcaption></figure>"
    ))
}

fn slice(text: &str) -> Option<(usize, usize)> {
    let inside = text.strip_prefix("[:")?.strip_suffix(']')?.replace('_', "");
    match inside.strip_prefix(':') {
        Some(step) => Some((FLOATS, step.parse().ok()?)),
        None => Some((inside.parse().ok()?, 1)),
    }
}

/// The arenas' addresses. Their own order is up to the system, and may differ each time.
fn in_order_of_use(heap: &Heap, blocks: &[*mut u8]) -> Vec<usize> {
    let mut arenas: Vec<_> = heap.maps().iter().map(|map| map.address).collect();
    arenas.sort_by_cached_key(|&start| {
        blocks
            .iter()
            .position(|block| (start..start + ARENA_SIZE).contains(&block.addr()))
    });
    arenas
}

/// One arena with its pools, or the outline of one that has gone back to the system.
fn square(map: Option<&ArenaMap>) -> String {
    let width = SIDE * CELL;
    let Some(map) = map else { return "<span class=\"returned\"></span>".into() };
    let lines: String =
        (1..SIDE).map(|n| format!("M{0} 0v{width}M0 {0}h{width}", n * CELL)).collect();
    let pools = map.in_use.iter().enumerate().filter(|(_, count)| **count > 0);
    let pools = pools.map(|(n, _)| {
        let (x, y) = (n % SIDE * CELL, n / SIDE * CELL);
        format!("<rect x=\"{x}\" y=\"{y}\" width=\"{CELL}\" height=\"{CELL}\"/>")
    });
    let pools = String::from_iter(pools);
    format!("<svg viewBox=\"0 0 {width} {width}\"><path d=\"{lines}\"/>{pools}</svg>")
}

#[cfg(test)]
mod tests {
    use super::picture;

    /// How many arenas are drawn as held and as returned, and how many pools as in use.
    fn shapes(slice: &str) -> [usize; 3] {
        let html = picture(slice).unwrap();
        ["<svg", "returned", "<rect"].map(|shape| html.matches(shape).count())
    }

    #[test]
    fn neighbours_hold_one_arena_and_scattered_survivors_hold_them_all() {
        assert_eq!(shapes("[:40]"), [2, 29, 1]);
        assert_eq!(shapes("[::25_000]"), [31, 0, 40]);
    }

    #[test]
    fn anything_but_a_slice_is_refused() {
        for argument in ["", "40", "[::0]", "[:<b>]", "[1:2]"] {
            assert!(picture(argument).is_err(), "{argument}");
        }
    }
}
