//! Building the site with mdBook as a library, so that nothing has to be installed.

use std::path::Path;

use anyhow::Result;
use mdbook_driver::MDBook;

use crate::mermaid::Diagrams;
use crate::preprocessor::Directives;
use crate::search::Search;
use crate::{rustdoc, source, wasm};

/// Builds the book at `root` into `destination`.
pub fn build(root: &Path, destination: &Path) -> Result<()> {
    render(MDBook::load(root)?, destination)
}

/// Builds it for other people, with the in-page runner, an archive of the code and the
/// crates' documentation.
pub fn build_to_publish(root: &Path, destination: &Path) -> Result<()> {
    if !wasm::provide(root)? {
        println!(
            "On a static host, this site will step through its examples but not run edited \
             ones. For that, run `rustup target add {}` and build again.",
            wasm::TARGET
        );
    }
    source::provide(root)?;
    build_with_links_to_rustdoc(root, destination)?;
    rustdoc::publish(root, destination)
}

/// Builds the pages of a site that will also have the crates' documentation.
pub fn build_with_links_to_rustdoc(root: &Path, destination: &Path) -> Result<()> {
    let mut book = MDBook::load(root)?;
    book.config.set(rustdoc::SETTING, true)?;
    render(book, destination)
}

/// Builds it for `serve`. Files keep their names, so a page works with a later build's.
pub fn build_to_serve(root: &Path, destination: &Path) -> Result<()> {
    let mut book = MDBook::load(root)?;
    book.config.set("output.html.hash-files", false)?;
    book.config.set(rustdoc::SETTING, true)?;
    render(book, destination)
}

fn render(mut book: MDBook, destination: &Path) -> Result<()> {
    book.config.build.build_dir = destination.into();
    // These take the places of the commands that book.toml names.
    book.with_preprocessor(Directives)
        .with_preprocessor(mdbook_mermaid::Mermaid)
        .with_preprocessor(Diagrams)
        .with_preprocessor(Search);
    book.build()
}
