//! Building the site with mdBook as a library, so that nothing has to be installed.

use std::path::Path;

use anyhow::Result;
use mdbook_driver::MDBook;

use crate::preprocessor::Directives;

/// Builds the book at `root` into `destination`.
pub fn build(root: &Path, destination: &Path) -> Result<()> {
    let mut book = MDBook::load(root)?;
    book.config.build.build_dir = destination.into();
    // These take the places of the two commands that book.toml names.
    book.with_preprocessor(Directives).with_preprocessor(mdbook_mermaid::Mermaid);
    book.build()
}
