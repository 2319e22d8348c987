//! Chapter 14: I freed it, so why is the process no smaller?
//!
//! This crate is pymalloc, CPython's allocator for small blocks: size classes, pools and
//! arenas, and the free lists above them. It knows nothing of objects, and so depends on no
//! other chapter. Make [`PyMalloc`] the global allocator, and any of them will run on it.
//!
//! ```
//! use allocator::*;
//!
//! #[global_allocator]
//! static ALLOCATOR: PyMalloc = PyMalloc::new();
//!
//! let before = ALLOCATOR.statistics().of_size(400).in_use;
//! let text = "a".repeat(390);
//! assert_eq!(ALLOCATOR.statistics().of_size(400).in_use, before + 1);
//! ```

mod arena;
mod arenas;
mod free_list;
mod global;
mod heap;
mod pool;
mod size_class;
pub mod sketch;
mod spares;
mod support;

pub use self::arena::{ARENA_SIZE, POOLS_IN_ARENA};
pub use self::pool::{POOL_OVERHEAD, POOL_SIZE, block_size, blocks_per_pool};
pub use self::support::statistics::{ArenaMap, ClassStatistics, Statistics};
pub use self::{free_list::*, global::*, heap::*, size_class::*, spares::*};
