//! `#listing`: items of a chapter's crate, under the name of their file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use course::items;
use pages::{Page, slashed};

use crate::{figure, include, stages};

/// `FILE: ANCHOR, ANCHOR`. The file is in the `src/` of the page's own chapter, or of
/// another if it is written `CHAPTER:FILE`.
pub fn target<'a>(page: &Page, argument: &'a str) -> Option<(String, Vec<&'a str>)> {
    let (file, anchors) = argument.split_once(": ")?;
    let own_chapter = slashed(page.folder());
    let (chapter, file) = file.split_once(':').unwrap_or((&own_chapter, file));
    Some((
        format!("crates/{chapter}/src/{file}"),
        anchors.split(',').map(str::trim).collect(),
    ))
}

/// The items, in a frame.
pub fn framed(root: &Path, page: &Page, argument: &str) -> Result<String> {
    let (file, anchors) =
        target(page, argument).context("write `FILE: ANCHOR, ...`")?;
    let source = fs::read_to_string(root.join(&file))
        .with_context(|| format!("cannot read {file}"))?;
    let pieces = items::find(&source, &anchors).with_context(|| file.clone())?;
    let piece = |runs: &Vec<items::Lines>| {
        let run = |run: &items::Lines| {
            include::lines(page, &file, &format!("{}:{}", run.start(), run.end()))
        };
        runs.iter().map(run).collect::<Vec<_>>().join("\n")
    };
    let code = pieces.iter().map(piece).collect::<Vec<_>>().join("\n\n");
    let offers = stages::offered(root, page, &file, &pieces)?;
    let caption = format!("<code>{file}</code>{offers}");
    Ok(figure::code("listing", &caption, &format!("```rust,ignore\n{code}\n```")))
}
