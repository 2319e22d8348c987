//! Gathering the text that the theme's search reads, as one script.

mod sections;
mod topics;

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;

use anyhow::Result;
use mdbook_preprocessor::book::{Book, Chapter};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use pages::slashed;
use serde_json::json;

use crate::vendor;
use sections::Section;

/// The preprocessor that comes last, when each page has all of its text.
pub struct Search;

/// The table in `book.toml` that says how much a section counts. Each key that is a part
/// of its address multiplies its weight, and one that weighs nothing is left out.
const WEIGHTS: &str = "preprocessor.search.weights";

impl Preprocessor for Search {
    fn name(&self) -> &str {
        "search"
    }

    fn run(&self, context: &PreprocessorContext, book: Book) -> Result<Book> {
        let weights: BTreeMap<String, f64> =
            context.config.get(WEIGHTS)?.unwrap_or_default();
        let mut sections = Vec::new();
        for chapter in book.chapters() {
            let Some(path) = &chapter.path else { continue };
            for section in sections_of(path, &chapter.content) {
                let address = resolve(path, &format!("#{}", section.anchor));
                sections.push((chapter, address, section));
            }
        }
        let addresses: Vec<_> =
            sections.iter().map(|(_, address, _)| &**address).collect();
        let mut topics = topics::read(&context.root, &addresses)?;

        // What the book's links call a section is often what a reader would call it.
        let mut names: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for (_, address, section) in &sections {
            let page = Path::new(address.split('#').next().unwrap_or_default());
            for (target, text) in &section.links {
                names.entry(resolve(page, target)).or_default().push(text);
            }
        }

        let mut entries = Vec::new();
        for (chapter, address, section) in &sections {
            let matching = weights.iter().filter(|(part, _)| address.contains(*part));
            let weight: f64 = matching.map(|(_, weight)| weight).product();
            if weight > 0.0 && section.has_text() {
                entries.push(json!({
                    "trail": trail(chapter, section),
                    "title": section.title,
                    "topics": topics.remove(address).unwrap_or_default(),
                    "names": names.remove(address).unwrap_or_default(),
                    "prose": section.prose,
                    "code": section.code,
                    "address": address,
                    "weight": weight,
                }));
            }
        }
        let script = format!("receiveSections({});\n", json!(entries));
        vendor::write(&context.root, "sections.js", script.as_bytes())?;
        Ok(book)
    }
}

/// A page's sections. They are remembered, since `serve` mostly asks for the same again.
fn sections_of(path: &Path, markdown: &str) -> Vec<Section> {
    static READ: Mutex<BTreeMap<PathBuf, (String, Vec<Section>)>> =
        Mutex::new(BTreeMap::new());
    let mut read = READ.lock().expect("nothing panics with it held");
    let (known, sections) = read.entry(path.into()).or_default();
    if known != markdown {
        (*known, *sections) = (markdown.into(), sections::of(markdown));
    }
    sections.clone()
}

/// The names of the chapter and the page that a section is in.
fn trail<'a>(chapter: &'a Chapter, section: &Section) -> Vec<&'a String> {
    let page = (section.title != chapter.name).then_some(&chapter.name);
    chapter.parent_names.iter().chain(page).collect()
}

/// The address, from the top of the site, that a link on a page leads to.
fn resolve(page: &Path, link: &str) -> String {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    let mut path = PathBuf::new();
    for part in target.components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            part => path.push(part),
        }
    }
    let address = format!("{}#{anchor}", slashed(&path.with_extension("html")));
    address.trim_end_matches('#').into()
}
