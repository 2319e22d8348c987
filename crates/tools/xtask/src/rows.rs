//! Directives that take rows, a line or a paragraph each, and the tables that they become.

use std::ops::Range;

use anyhow::{Error, Result, anyhow};
use pages::{Directive, Page};

/// An error that belongs to one row, and not to the line where its directive starts.
#[derive(Debug)]
pub struct AtRow {
    /// The byte of the page where the row starts.
    pub offset: usize,
    error: Error,
}

impl std::fmt::Display for AtRow {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:#}", self.error)
    }
}

/// Calls `read` with the cells of each line after the directive's first. The cells are
/// divided by ` | `, and `form` names them.
pub fn each<'a, const N: usize, T>(
    page: &'a Page,
    directive: &Directive,
    form: [&str; N],
    mut read: impl FnMut([&'a str; N]) -> Result<T>,
) -> Result<Vec<T>> {
    let rows = body(page, directive).into_iter().filter(|(_, line)| !line.is_empty());
    rows.map(|(offset, line)| {
        let cells = line.splitn(N, " | ").map(str::trim).filter(|c| !c.is_empty());
        <[&str; N]>::try_from(cells.collect::<Vec<_>>())
            .map_err(|_| anyhow!("write `{}`", form.join(" | ")))
            .and_then(&mut read)
            .map_err(|error| Error::msg(AtRow { offset, error }))
    })
    .collect()
}

/// Calls `read` with the lines of each paragraph after the directive's first line.
pub fn paragraphs<T>(
    page: &Page,
    directive: &Directive,
    mut read: impl FnMut(&[&str]) -> Result<T>,
) -> Result<Vec<T>> {
    let body = body(page, directive);
    let paragraphs = body.split(|(_, line)| line.is_empty()).filter(|p| !p.is_empty());
    paragraphs
        .map(|paragraph| {
            let (offsets, lines): (Vec<_>, Vec<_>) = paragraph.iter().copied().unzip();
            read(&lines)
                .map_err(|error| Error::msg(AtRow { offset: offsets[0], error }))
        })
        .collect()
}

/// The lines after the directive's first, each with the byte where it starts.
fn body<'a>(page: &'a Page, directive: &Directive) -> Vec<(usize, &'a str)> {
    let Range { start: mut offset, end } = directive.range;
    let mut lines = Vec::new();
    for line in page.text[offset..end].trim_end_matches("}}").split_inclusive('\n') {
        lines.push((offset, line.trim_end()));
        offset += line.len();
    }
    lines.split_off(1)
}

/// A Markdown table.
pub fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let mut text = format!("| {} |\n|{}", headings.join(" | "), " :-- |".repeat(N));
    for row in rows {
        text +=
            &format!("\n| {} |", row.map(|cell| cell.replace('|', "\\|")).join(" | "));
    }
    text
}

/// Text that is not broken across lines.
pub fn unbroken(text: &str) -> String {
    text.replace(' ', "&nbsp;")
}
