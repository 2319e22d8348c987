//! Reads the book's pages: their code blocks, their directives, and the outputs that
//! CPython gave for their Python examples.

mod block;
mod page;
mod recording;

use std::path::Path;

pub use block::{Block, Example};
pub use page::{Directive, Page, Problem, files_under, slashed};
pub use recording::Recording;

/// The root of the repository that this was compiled from.
pub fn repository() -> &'static Path {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(3).expect("this crate is three folders down")
}
