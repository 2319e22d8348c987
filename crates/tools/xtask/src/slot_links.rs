//! Linking the name of a slot, where a page first mentions it, to the slot's row.

use std::collections::BTreeMap;
use std::path::PathBuf;

use mdbook_markdown::pulldown_cmark::{Event, Tag, TagEnd};
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};
use mdbook_preprocessor::book::Book;
use pages::{Page, slashed};

use crate::slots;

/// The page that has the row of each slot.
pub struct SlotLinks(BTreeMap<String, PathBuf>);

impl SlotLinks {
    /// Finds the rows in a book whose directives have not been expanded.
    pub fn of(book: &Book) -> Self {
        let mut rows = BTreeMap::new();
        for chapter in book.chapters() {
            let Some(path) = &chapter.source_path else { continue };
            let page = Page::new(path, &chapter.content);
            for table in page.directives().iter().filter(|d| d.name == "slots") {
                rows.extend(
                    slots::fields(table).map(|name| (name.into(), path.clone())),
                );
            }
        }
        Self(rows)
    }

    /// `text`, which is for `page`, with the links added.
    pub fn add(&self, page: &Page, text: &str) -> String {
        let mut waiting = self.0.clone();
        waiting.retain(|_, path| *path != page.path);
        let (mut linked, mut copied) = (String::new(), 0);
        // A heading is a link too, and links cannot nest.
        let mut links_open = 0;
        let events = new_cmark_parser(text, &MarkdownOptions::default());
        for (event, range) in events.into_offset_iter() {
            match event {
                Event::Start(Tag::Link { .. } | Tag::Heading { .. }) => links_open += 1,
                Event::End(TagEnd::Link | TagEnd::Heading(_)) => links_open -= 1,
                Event::Code(name) if links_open == 0 => {
                    let Some(path) = waiting.remove(&*name) else { continue };
                    let (up, path) = (page.way_up(), slashed(&path));
                    linked += &text[copied..range.start];
                    linked += &format!("[`{name}`]({up}{path}#{name})");
                    copied = range.end;
                }
                _ => {}
            }
        }
        linked + &text[copied..]
    }
}
