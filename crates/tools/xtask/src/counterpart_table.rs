//! The `#counterparts` directive: a chapter's functions beside CPython's.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use counterparts::{Counterpart, counterparts};
use course::items::{self, Lines};

use crate::rows;

const CPYTHON: &str = "https://github.com/python/cpython/blob/v3.14.8";

/// The lines of our function. It is an error if the row names one that is not there.
pub fn lines_of(root: &Path, row: &Counterpart) -> Result<Vec<Lines>> {
    let file = format!("crates/{}/src/{}", row.chapter, row.file);
    let source = fs::read_to_string(root.join(&file))
        .with_context(|| format!("cannot read {file}"))?;
    Ok(items::find(&source, &[row.anchor]).context(file)?.concat())
}

/// The rows of one chapter, as a Markdown table.
pub(crate) fn table(root: &Path, chapter: &str) -> Result<String> {
    let mut lines = Vec::new();
    for row in counterparts().filter(|row| row.chapter == chapter) {
        lines_of(root, &row).context("counterparts.tsv")?;
        let Counterpart { file, anchor, c_name, c_file, .. } = row;
        let name = c_file.rsplit('/').next().unwrap_or(c_file);
        let link = format!("[{name}]({CPYTHON}/{c_file} \"{c_file}\")");
        lines.push([format!("`{anchor}` in {file}"), format!("`{c_name}` in {link}")]);
    }
    ensure!(!lines.is_empty(), "counterparts.tsv has no chapter `{chapter}`");
    Ok(rows::table(["Ours", "CPython's"], lines))
}
