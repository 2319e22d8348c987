//! The mdBook preprocessor that expands the book's own directives.

use std::io;
use std::path::Path;

use anyhow::{Result, ensure};
use mdbook_preprocessor::book::{Book, Chapter};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use pages::Page;

use crate::slot_links::SlotLinks;
use crate::{drift, expand, runner, rustdoc};

/// Expands `#listing`, `#python` and the rest, and fails on any that leads nowhere.
pub struct Directives;

impl Preprocessor for Directives {
    fn name(&self) -> &str {
        "directives"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let mut problems = Vec::new();
        let slot_links = SlotLinks::of(&book);
        let has_rustdoc = context.config.get(rustdoc::SETTING)?.unwrap_or(false);
        book.for_each_chapter_mut(|chapter| {
            let Some(path) = &chapter.source_path else { return };
            let page = Page::new(path, &chapter.content);
            let text = expand::page(&context.root, &page, has_rustdoc, &mut problems);
            let text = slot_links.add(&page, &text);
            let label = chapter_label(&context.root, &page, chapter);
            chapter.content = label.unwrap_or_default() + &text;
        });
        ensure!(problems.is_empty(), "\n{}", drift::report(&problems));
        runner::provide(&context.root)?;
        Ok(book)
    }
}

/// The line above a title that says which chapter it is in. A chapter has a crate.
fn chapter_label(root: &Path, page: &Page, chapter: &Chapter) -> Option<String> {
    let number = chapter.number.as_ref()?.first()?;
    let (kind, name) = match chapter.parent_names.first() {
        Some(name) => ("", format!(" · {}", html_escape::encode_text(name))),
        None => (" opening", String::new()),
    };
    let has_crate = root.join("crates").join(page.folder()).join("src").is_dir();
    has_crate
        .then(|| format!("<p class=\"eyebrow{kind}\">Chapter {number}{name}</p>\n\n"))
}

/// Speaks mdBook's protocol for preprocessors on standard input and output.
pub fn over_stdio(preprocessor: &dyn Preprocessor) -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin())?;
    Ok(serde_json::to_writer(io::stdout(), &preprocessor.run(&context, book)?)?)
}
