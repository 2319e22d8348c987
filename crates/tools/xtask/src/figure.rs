//! The frames round code and diagrams, and the captions that go with them.

use std::fs;
use std::ops::Range;
use std::path::Path;

use html_escape::encode_text;
use pages::{Block, Example, Page};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// Markdown for the start of a frame.
fn opening(kind: &str, attributes: &str, caption: &str) -> String {
    format!(
        "<figure class=\"{kind}\"{attributes}><figcaption>{caption}</figcaption>\n\n"
    )
}

const CLOSING: &str = "\n\n</figure>\n";

/// Markdown that holds code, under a caption that is HTML.
pub fn code(kind: &str, caption: &str, markdown: &str) -> String {
    opening(&format!("code {kind}"), "", caption) + markdown + CLOSING
}

/// The bytes of a block, from its first fence to the end of its last.
pub fn extent(page: &Page, block: &Block) -> Range<usize> {
    let lines = page.text[block.offset..].split_inclusive('\n');
    let text: String = lines.take(block.code.lines().count() + 2).collect();
    block.offset..block.offset + text.trim_end().len()
}

/// A Rust example or a diagram that is typed into the page, inside its frame.
pub fn framed(root: &Path, page: &Page, block: &Block) -> Option<String> {
    let start = if block.language == "mermaid" {
        // The theme shows this until the diagram is drawn, and for good if it never is.
        opening("diagram", "", &encode_text(description(&block.code)?))
    } else {
        let caption = caption(&block.example().ok()??);
        let program = whole_program(root, page, block);
        let program = utf8_percent_encode(&program, NON_ALPHANUMERIC);
        opening("code example", &format!(" data-copy=\"{program}\""), &caption)
    };
    // The frame stays inside any quotation or list that the block is in.
    let margin = page.text[..block.offset].rsplit('\n').next().unwrap_or("");
    let indented = |text: &str| text.replace('\n', &format!("\n{margin}"));
    Some(indented(&start) + &page.text[extent(page, block)] + &indented(CLOSING))
}

fn description(diagram: &str) -> Option<&str> {
    let line = diagram.lines().find_map(|line| line.trim().strip_prefix("accDescr:"));
    line.map(str::trim)
}

fn caption(example: &Example) -> String {
    let remark = match example {
        Example::Asserts => "example".into(),
        Example::Twin(file) => format!("prints the same as <code>{file}</code>"),
        Example::CompileFail(_) => "does not compile".into(),
        Example::Panics => "panics".into(),
    };
    format!("<b>Rust</b> {remark}")
}

/// An example as its test compiles it: in its skeptic template, or else in a `main`.
fn whole_program(root: &Path, page: &Page, block: &Block) -> String {
    let template = template(root, page, block);
    let template = template.as_deref().unwrap_or("fn main() {{\n    {}\n}}\n");
    let (before, after) = template.rsplit_once("{}").unwrap_or((template, ""));
    let unescaped = |text: &str| text.replace("{{", "{").replace("}}", "}");
    // Indenting a string that runs over several lines would change it.
    let strings_close = block.code.lines().all(|l| l.matches('"').count() % 2 == 0);
    let indent = before.rsplit('\n').next().filter(|_| strings_close).unwrap_or("");
    let lines =
        block.code.lines().map(|l| format!("{indent}{l}").trim_end().to_owned());
    let body = lines.collect::<Vec<_>>().join("\n");
    format!("{}{}{}", unescaped(before), body.trim_start(), unescaped(after))
}

fn template(root: &Path, page: &Page, block: &Block) -> Option<String> {
    let name = block.attributes.iter().find(|word| word.starts_with("skt-"))?;
    let text = fs::read_to_string(page.templates(root)).ok()?;
    let templates = Page::new(&page.path, &text).blocks();
    Some(templates.into_iter().find(|block| block.attributes.contains(name))?.code)
}
