//! Directives that take one row to a line, and the tables that they become.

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
    let Range { start: mut offset, end } = directive.range;
    let mut rows = Vec::new();
    let text = page.text[offset..end].trim_end_matches("}}");
    for (number, line) in text.split_inclusive('\n').enumerate() {
        if number > 0 && !line.trim().is_empty() {
            let cells = line.splitn(N, " | ").map(str::trim).filter(|c| !c.is_empty());
            let row = <[&str; N]>::try_from(cells.collect::<Vec<_>>())
                .map_err(|_| anyhow!("write `{}`", form.join(" | ")))
                .and_then(&mut read);
            rows.push(row.map_err(|error| Error::msg(AtRow { offset, error }))?);
        }
        offset += line.len();
    }
    Ok(rows)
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
