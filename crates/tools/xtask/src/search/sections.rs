//! Cutting a page into the parts that a search can lead to.

use std::collections::BTreeSet;
use std::mem;
use std::sync::LazyLock;

use mdbook_markdown::pulldown_cmark::html::push_html;
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};
use scraper::{ElementRef, Html, Selector};

use crate::headings;

/// What search never reads: questions, anything that is folded away until the reader has
/// had a guess, and labels that are the same all through the book.
static UNREAD: LazyLock<Selector> = LazyLock::new(|| {
    selector(
        ".quiz, details, script, style, thead, .eyebrow, .reminder, .recorded > p, \
         figure.code > figcaption",
    )
});

/// What is read, but makes a poor excerpt.
static CODE: LazyLock<Selector> = LazyLock::new(|| selector("pre, .memory"));

static ANCHORED: LazyLock<Selector> = LazyLock::new(|| selector("[id]"));

fn selector(text: &str) -> Selector {
    Selector::parse(text).expect("the selector is valid")
}

/// What follows a heading or a term of the glossary, or else a row that has an anchor.
#[derive(Clone, Default)]
pub struct Section {
    /// Empty for the top of the page.
    pub anchor: String,
    pub title: String,
    /// Its paragraphs, and the rows of its tables.
    pub prose: Vec<String>,
    /// Its listings, programs and outputs.
    pub code: Vec<String>,
    /// The target and the text of each of its links.
    pub links: Vec<(String, String)>,
}

impl Section {
    pub fn has_text(&self) -> bool {
        !self.prose.is_empty() || !self.code.is_empty()
    }
}

/// The sections of a page whose directives and includes have been expanded.
pub fn of(markdown: &str) -> Vec<Section> {
    let mut html = String::new();
    push_html(&mut html, new_cmark_parser(markdown, &MarkdownOptions::default()));
    let mut reader = Reader::default();
    reader.read(Html::parse_fragment(&html).root_element());
    reader.begin(Section::default());
    reader.finished
}

#[derive(Default)]
struct Reader {
    finished: Vec<Section>,
    section: Section,
    paragraph: String,
    anchors: BTreeSet<String>,
}

impl Reader {
    fn read(&mut self, element: ElementRef) {
        match element.value().name() {
            _ if UNREAD.matches(&element) => {}
            _ if CODE.matches(&element) => {
                let code = tidy(&element.text().collect::<Vec<_>>().join(" "));
                self.section.code.extend(Some(code).filter(|code| !code.is_empty()));
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "dt" => {
                self.read_heading(element)
            }
            "tr" => self.read_row(element),
            "p" | "li" | "dd" | "div" | "figcaption" => self.read_paragraph(element),
            "br" => self.paragraph.push(' '),
            _ => {
                let link = element.attr("href").map(|to| (to.into(), text_of(element)));
                self.section.links.extend(link);
                self.read_children(element);
            }
        }
    }

    fn read_children(&mut self, element: ElementRef) {
        for child in element.children() {
            match ElementRef::wrap(child) {
                Some(inner) => self.read(inner),
                None => {
                    self.paragraph.extend(child.value().as_text().map(|text| &**text))
                }
            }
        }
    }

    fn read_paragraph(&mut self, element: ElementRef) {
        self.end_paragraph();
        self.read_children(element);
        self.end_paragraph();
    }

    fn read_heading(&mut self, heading: ElementRef) {
        let title = text_of(heading);
        let anchor =
            heading.attr("id").map_or_else(|| self.new_anchor(&title), String::from);
        let anchor =
            if heading.value().name() == "h1" { String::new() } else { anchor };
        self.begin(Section { anchor, title, ..Section::default() });
        // For the sake of its links.
        self.read_children(heading);
        self.paragraph.clear();
    }

    fn read_row(&mut self, row: ElementRef) {
        let own = row.select(&ANCHORED).next().map(|name| Section {
            anchor: name.attr("id").unwrap_or_default().into(),
            title: text_of(name),
            ..Section::default()
        });
        let outer = own.map(|own| mem::replace(&mut self.section, own));
        for cell in row.child_elements().filter(|cell| !text_of(*cell).is_empty()) {
            if !self.paragraph.trim().is_empty() {
                self.paragraph += " · ";
            }
            self.read_children(cell);
        }
        self.end_paragraph();
        if let Some(outer) = outer {
            self.begin(outer);
        }
    }

    /// mdBook numbers the anchors of headings that would otherwise share one.
    fn new_anchor(&mut self, title: &str) -> String {
        let plain = headings::anchor(title);
        let mut anchor = plain.clone();
        let mut number = 0;
        while !self.anchors.insert(anchor.clone()) {
            number += 1;
            anchor = format!("{plain}-{number}");
        }
        anchor
    }

    fn begin(&mut self, section: Section) {
        self.end_paragraph();
        self.finished.push(mem::replace(&mut self.section, section));
    }

    fn end_paragraph(&mut self) {
        let text = tidy(&mem::take(&mut self.paragraph));
        self.section.prose.extend(Some(text).filter(|text| !text.is_empty()));
    }
}

fn text_of(element: ElementRef) -> String {
    tidy(&element.text().collect::<String>())
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
