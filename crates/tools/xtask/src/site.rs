//! Building the site with mdBook as a library, so that nothing has to be installed.

use std::path::Path;

use anyhow::Result;
use mdbook_driver::MDBook;
use serde_json::json;

use crate::mermaid::Diagrams;
use crate::preprocessor::Directives;

/// Builds the book at `root` into `destination`.
pub fn build(root: &Path, destination: &Path) -> Result<()> {
    render(MDBook::load(root)?, destination)
}

/// Builds it for `serve`. Unless `indexed`, the search index is left empty, which saves
/// much of the time. Files keep their names, so a page works with a later build's index.
pub fn build_to_serve(root: &Path, destination: &Path, indexed: bool) -> Result<()> {
    let mut book = MDBook::load(root)?;
    book.config.set("output.html.hash-files", false)?;
    if !indexed {
        let every_page = json!({"": {"enable": false}});
        book.config.set("output.html.search.chapter", every_page)?;
    }
    render(book, destination)
}

fn render(mut book: MDBook, destination: &Path) -> Result<()> {
    book.config.build.build_dir = destination.into();
    // These take the places of the three commands that book.toml names.
    book.with_preprocessor(Directives)
        .with_preprocessor(mdbook_mermaid::Mermaid)
        .with_preprocessor(Diagrams);
    book.build()
}
