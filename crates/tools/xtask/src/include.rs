//! mdBook's own `#include`, by which every file's text reaches a page.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pages::Page;

/// An include of some lines of a file, whose path is from the root.
pub fn lines(page: &Page, file: &str, lines: &str) -> String {
    format!("{{{{#include ../{}{file}:{lines}}}}}", page.way_up())
}

/// One that is typed into a page. mdBook would turn a missing anchor into silence.
pub fn checked(root: &Path, page: &Page, argument: &str) -> Result<String> {
    let (file, part) = argument.split_once(':').unwrap_or((argument, ""));
    let path = root.join("src").join(page.folder()).join(file);
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {file}"))?;
    let marked = |line: &str| {
        line.split_once("ANCHOR:")
            .is_some_and(|(_, rest)| rest.split_whitespace().next() == Some(part))
    };
    ensure!(part.is_empty() || text.lines().any(marked), "{file}: no anchor `{part}`");
    Ok(format!("{{{{#include {argument}}}}}"))
}
