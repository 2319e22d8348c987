//! Everything that can drift between the pages, the code and the recordings.

use std::path::Path;

use anyhow::{Result, ensure};
use pages::{Block, Example, Page, Problem, Recording, files_under, slashed};

use crate::{example, expand, links, site};

/// Checks the book at `root`. The error names the page and line of each problem.
pub fn check(root: &Path) -> Result<()> {
    let pages = Page::all(root)?;
    let mut problems = Vec::new();
    for page in &pages {
        expand::page(root, page, false, &mut problems);
        problems.extend(unchecked_blocks(root, page));
    }
    ensure!(problems.is_empty(), "{}", report(&problems));

    let site = tempfile::tempdir()?;
    site::build(root, site.path())?;
    for page in pages.iter().filter(|page| page.path != Path::new("SUMMARY.md")) {
        if site.path().join(&page.path).with_extension("html").exists() {
            problems.extend(links::broken(site.path(), page));
        } else {
            problems.push(page.problem(0, "this page is not in SUMMARY.md"));
        }
    }
    ensure!(problems.is_empty(), "{}", report(&problems));
    strays(root, &pages)
}

/// One problem to a line.
pub fn report(problems: &[Problem]) -> String {
    problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n")
}

fn unchecked_blocks(root: &Path, page: &Page) -> Vec<Problem> {
    let problem = |block: &Block| {
        Some(page.problem(block.offset, why_unchecked(root, page, block)?))
    };
    page.blocks().iter().filter_map(problem).collect()
}

fn why_unchecked(root: &Path, page: &Page, block: &Block) -> Option<String> {
    let for_skeptic = page.templates(root).exists();
    match block.example() {
        Ok(Some(Example::Twin(_) | Example::CompileFail(_))) if for_skeptic => Some(
            "unchecked Rust block: skeptic tests this page, and can only run blocks"
                .into(),
        ),
        Ok(Some(Example::Twin(file))) => {
            Recording::of(root, &page.folder().join(file)).output().err()
        }
        other => other.err(),
    }
}

/// Fails on an example that no page shows, or a recording whose example has gone.
fn strays(root: &Path, pages: &[Page]) -> Result<()> {
    let mut shown = Vec::new();
    for page in pages {
        let directives = page.directives();
        shown.extend(directives.iter().filter_map(|d| example::shown_by(page, d)));
    }
    for example in files_under(&root.join("src"), ".py") {
        ensure!(shown.contains(&example), "no page shows src/{}", slashed(&example));
    }
    for recording in files_under(&root.join(Recording::FOLDER), ".txt") {
        let used = shown.contains(&recording.with_extension("py"));
        ensure!(
            used,
            "{}/{} records no example: delete it",
            Recording::FOLDER,
            slashed(&recording)
        );
    }
    Ok(())
}
