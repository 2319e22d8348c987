//! What the diagrams need besides mdbook-mermaid: its script, and a place for their
//! source that search does not read.

use std::fs;
use std::path::Path;

use anyhow::Result;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use regex::Regex;

use crate::packages;

/// The preprocessor that follows mdbook-mermaid. mdBook indexes the text of every element
/// for search, so this moves each diagram's source into an attribute.
pub struct Diagrams;

impl Preprocessor for Diagrams {
    fn name(&self) -> &str {
        "diagrams"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        // mdbook-mermaid has escaped the source, quotes included.
        let diagram = Regex::new(r#"(?m)^<pre class="mermaid">([^<]*)"#)?;
        if book.chapters().any(|chapter| diagram.is_match(&chapter.content)) {
            provide_script(&context.root)?;
        }
        book.for_each_chapter_mut(|chapter| {
            let moved = r#"<pre class="mermaid" data-source="$1">"#;
            chapter.content = diagram.replace_all(&chapter.content, moved).into();
        });
        Ok(book)
    }
}

/// Copies the script from the package into `src/vendor/`, unless the copy is newer than
/// the lock file.
fn provide_script(root: &Path) -> Result<()> {
    let copy = root.join("src/vendor/mermaid.min.js");
    let modified =
        |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified(&copy) > modified(&pages::repository().join("Cargo.lock")) {
        return Ok(());
    }
    let manifest = packages::named("mdbook-mermaid")?.manifest_path;
    let script = fs::read(manifest.with_file_name("src/bin/assets/mermaid.min.js"))?;
    fs::create_dir_all(root.join("src/vendor"))?;
    Ok(fs::write(copy, script)?)
}
