//! `#message`: the text of a heading that is an error's message, as CPython worded it.

use std::path::Path;

use anyhow::{Context, Error, Result};
use pages::{Page, Recording};

/// The first line that `FILE` printed. The anchor is the file's name, so that links
/// outlast a change of wording.
pub fn heading(root: &Path, page: &Page, file: &str) -> Result<String> {
    let example = page.folder().join(file);
    let output = Recording::of(root, &example).output().map_err(Error::msg)?;
    let line = output.lines().next().filter(|line| !line.is_empty());
    let line = line.with_context(|| format!("{file} must print its message first"))?;
    let name = example.file_stem().unwrap_or_default().to_string_lossy();
    Ok(format!("{} {{#{}}}", escaped(line), name.replace('_', "-")))
}

fn escaped(text: &str) -> String {
    let escape =
        |c: char| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escape).collect()
}
