//! `#plain`: a listing's idea in plain Python, folded away beneath it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use course::items::Lines;
use pages::{Page, Recording};

use crate::{figure, include};

/// The program in `FILE: NAME, NAME`, as a path from `src/`.
pub fn program(argument: &str) -> Option<PathBuf> {
    Some(argument.split_once(": ")?.0.into())
}

/// The named functions and classes of a program whose checks all passed on CPython.
pub fn folded(root: &Path, page: &Page, argument: &str) -> Result<String> {
    let (file, names) = argument.split_once(": ").context("write `FILE: NAME, ...`")?;
    let recording = Recording::of(root, Path::new(file));
    let verdicts = recording.output().map_err(Error::msg)?;
    ensure!(!verdicts.is_empty(), "{file} checks nothing");
    for verdict in verdicts.lines() {
        ensure!(verdict.ends_with(": pass"), "{file} printed `{verdict}`");
    }
    let source = recording.program().map_err(Error::msg)?;
    let mut parts = Vec::new();
    for name in names.split(',').map(str::trim) {
        let lines = definition(&source, name)
            .with_context(|| format!("{file} does not define `{name}`"))?;
        let lines = format!("{}:{}", lines.start(), lines.end());
        parts.push(include::lines(page, &recording.name, &lines));
    }
    let code = format!("```python\n{}\n```", parts.join("\n\n\n"));
    let caption = format!("<b>Python</b> part of <code>{}</code>", recording.name);
    let warning = if file.ends_with("_solved.py") {
        " <span>(it solves a meeting’s exercise)</span>"
    } else {
        ""
    };
    Ok(format!(
        "<details class=\"plain\"><summary>The same in plain Python{warning}</summary>\
         \n\n{}\n</details>\n",
        figure::code("python", &caption, &code)
    ))
}

/// The lines of a `def` or `class` in the margin. Its name is its anchor, so the program
/// carries no markers.
fn definition(source: &str, name: &str) -> Option<Lines> {
    let defines = |line: &str| {
        let rest = line.strip_prefix("def ").or(line.strip_prefix("class "));
        rest.is_some_and(|rest| rest.split(['(', ':']).next() == Some(name))
    };
    let mut lines = (1..).zip(source.lines());
    let (first, _) = lines.find(|(_, line)| defines(line))?;
    let filled = lines.filter(|(_, line)| !line.is_empty());
    let body = filled.take_while(|(_, line)| line.starts_with([' ', ')']));
    Some(first..=body.last().map_or(first, |(number, _)| number))
}
