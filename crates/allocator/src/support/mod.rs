//! What the chapter uses and does not teach.

pub mod list;
pub mod records;
pub mod statistics;

use crate::{Heap, PyMalloc};

impl Default for Heap {
    fn default() -> Self {
        Self::new()
    }
}

impl Default for PyMalloc {
    fn default() -> Self {
        Self::new()
    }
}
