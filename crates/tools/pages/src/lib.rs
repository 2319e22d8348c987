//! Reads the book's pages: their code blocks, their directives, and the outputs that
//! CPython gave for their Python examples.

mod block;
mod page;
mod recording;
mod seal;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub use block::{Block, Example};
pub use page::{Directive, Page, Problem, files_under, slashed};
pub use recording::{FREE_THREADED, MODELLED, Recording};
pub use seal::{seal, unseal};

/// The root of the repository.
pub fn repository() -> &'static Path {
    // Cargo does not rebuild a checkout that has been moved or copied, so the folder
    // that it names when it runs a program comes before the one that was compiled in.
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        let running =
            PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let compiled = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut folders = running.ancestors().chain(compiled.ancestors());
        let root = folders
            .find(|folder| folder.is_absolute() && folder.join("book.toml").is_file());
        root.expect("this runs only in a checkout of the book").into()
    });
    &ROOT
}
