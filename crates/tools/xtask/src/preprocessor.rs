//! The mdBook preprocessor that expands the book's own directives.

use std::io;

use anyhow::{Result, ensure};
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use pages::Page;

use crate::{drift, expand, mermaid, runner};

/// Expands `#listing`, `#python` and the rest, and fails on any that leads nowhere.
pub struct Directives;

impl Preprocessor for Directives {
    fn name(&self) -> &str {
        "directives"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let mut problems = Vec::new();
        book.for_each_chapter_mut(|chapter| {
            let Some(path) = &chapter.source_path else { return };
            let page = Page::new(path, &chapter.content);
            chapter.content = expand::page(&context.root, &page, &mut problems);
        });
        ensure!(problems.is_empty(), "\n{}", drift::report(&problems));
        if book.chapters().any(|chapter| chapter.content.contains("```mermaid")) {
            mermaid::provide(&context.root)?;
        }
        runner::provide(&context.root)?;
        Ok(book)
    }
}

/// Speaks mdBook's protocol for preprocessors on standard input and output.
pub fn over_stdio() -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin())?;
    Ok(serde_json::to_writer(io::stdout(), &Directives.run(&context, book)?)?)
}
