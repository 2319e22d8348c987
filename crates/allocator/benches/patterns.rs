//! Times three patterns of small requests on this crate, mimalloc and the system's allocator.
//!
//! `cargo bench --package allocator` prints nanoseconds for one block, made and freed.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::RefCell;
use std::hint::black_box;
use std::time::Instant;

use allocator::{Heap, PyMalloc};
use mimalloc::MiMalloc;

const BLOCKS: usize = 1_000_000;
const ROUNDS: usize = 31;

/// A heap without its lock, as CPython has it under the GIL.
struct Unlocked(RefCell<Heap>);

// SAFETY: this file makes only small requests, aligned to eight bytes.
unsafe impl GlobalAlloc for Unlocked {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.borrow_mut().allocate(layout.size()).unwrap_or_default()
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: our caller has finished with the block.
        unsafe { self.0.borrow_mut().free(block) }
    }
}

/// Each step frees whatever is in one place, and puts a new block there.
struct Pattern {
    name: &'static str,
    places: usize,
    steps: Vec<(usize, Layout)>,
}

impl Pattern {
    fn new(
        name: &'static str,
        places: usize,
        step: impl FnMut(usize) -> (usize, usize),
    ) -> Self {
        let laid_out =
            |(place, size)| (place, Layout::from_size_align(size, 8).unwrap());
        Self { name, places, steps: (0..BLOCKS).map(step).map(laid_out).collect() }
    }

    /// Nanoseconds for each step, with the freeing of what is left at the end.
    fn time(&self, allocator: &dyn GlobalAlloc) -> f64 {
        let mut held = vec![None; self.places];
        let start = Instant::now();
        // SAFETY: each block has room for a word, and is freed once, with its own layout.
        unsafe {
            let free = |(block, layout)| allocator.dealloc(block, layout);
            for &(place, layout) in &self.steps {
                held[place].take().map(free);
                let block = allocator.alloc(layout);
                assert!(!block.is_null());
                block.cast::<usize>().write(1);
                held[place] = Some((block, layout));
            }
            held.iter().flatten().copied().for_each(free);
        }
        start.elapsed().as_secs_f64() * 1e9 / BLOCKS as f64
    }
}

fn main() {
    let mut random = fastrand::Rng::with_seed(14);
    let patterns = [
        Pattern::new("A few floats at a time", 8, |n| (n % 8, 24)),
        Pattern::new("Mixed sizes, freed at random", 10_000, |_| {
            (random.usize(..10_000), 8 * random.usize(2..=32))
        }),
        Pattern::new("A million floats, then none", BLOCKS, |n| (n, 24)),
    ];
    let (locked, unlocked) = (PyMalloc::new(), Unlocked(RefCell::default()));
    let allocators: [&dyn GlobalAlloc; 4] = [&locked, &unlocked, &MiMalloc, &System];
    println!(
        "| Pattern | `PyMalloc` | `Heap`, with no lock | mimalloc | The system's |"
    );
    for pattern in patterns {
        let mut best = [f64::INFINITY; 4];
        for _ in 0..ROUNDS {
            for (best, allocator) in best.iter_mut().zip(allocators) {
                *best = best.min(pattern.time(black_box(allocator)));
            }
        }
        let figures = best.map(|nanoseconds| format!("{nanoseconds:.0}"));
        println!("| {} | {} |", pattern.name, figures.join(" | "));
    }
}
