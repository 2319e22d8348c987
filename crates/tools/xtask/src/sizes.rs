//! How large each chapter's crate is, and how much of it the book lists.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::Result;
use course::items;
use pages::{Page, files_under, slashed};

use crate::listing;

/// One crate's lines of code. Blank lines and comments are not counted.
#[derive(Debug, Default)]
pub struct Size {
    /// In all of `src/`.
    pub total: usize,
    /// In `src/support/`.
    pub support: usize,
    /// Outside `src/support/`, and in some listing.
    pub listed: usize,
    /// The others, as a file and its line numbers.
    pub unlisted: Vec<(String, Vec<usize>)>,
}

impl Size {
    /// How many of every hundred lines outside `src/support/` are in some listing.
    pub fn percent_listed(&self) -> usize {
        100 * self.listed / (self.total - self.support)
    }
}

/// For each file that some page lists, the lines that are shown.
fn listed_lines(root: &Path) -> Result<HashMap<String, HashSet<usize>>> {
    let mut shown = HashMap::<_, HashSet<_>>::new();
    for page in Page::all(root)? {
        for directive in page.directives().iter().filter(|d| d.name == "listing") {
            // The drift test names any listing that leads nowhere.
            if let Some((file, anchors)) = listing::target(&page, directive.argument)
                && let Ok(source) = fs::read_to_string(root.join(&file))
                && let Ok(pieces) = items::find(&source, &anchors)
            {
                shown
                    .entry(file)
                    .or_default()
                    .extend(pieces.into_iter().flatten().flatten());
            }
        }
    }
    Ok(shown)
}

/// Measures the crate in `crates/CHAPTER`.
pub fn measure(root: &Path, chapter: &str) -> Result<Size> {
    let (shown, mut size) = (listed_lines(root)?, Size::default());
    let folder = format!("crates/{chapter}/src");
    for path in files_under(&root.join(&folder), ".rs") {
        let file = format!("{folder}/{}", slashed(&path));
        let source = fs::read_to_string(root.join(&file))?;
        let is_code = |line: &str| !line.is_empty() && !line.starts_with("//");
        let code = (1..).zip(source.lines()).filter(|(_, line)| is_code(line.trim()));
        let code: Vec<usize> = code.map(|(number, _)| number).collect();
        size.total += code.len();
        if path.starts_with("support") {
            size.support += code.len();
            continue;
        }
        let is_shown =
            |n: &usize| shown.get(&file).is_some_and(|lines| lines.contains(n));
        let (listed, unlisted): (Vec<_>, _) = code.into_iter().partition(is_shown);
        size.listed += listed.len();
        size.unlisted.push((file, unlisted));
    }
    Ok(size)
}
