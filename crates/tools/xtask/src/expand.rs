//! Turning the book's directives into captions and mdBook's own includes.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail, ensure};
use pages::{Directive, Page, Problem, Recording, slashed};

use crate::rows::AtRow;
use crate::{figure, items, lab, memory, quiz, runner, slots, twins, versions};

/// The page with its directives expanded and its examples and diagrams framed.
pub fn page(root: &Path, page: &Page, problems: &mut Vec<Problem>) -> String {
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let mut places = quiz::Places::default();
    for directive in page.directives() {
        match expand(root, page, &directive, &mut places) {
            Ok(text) => edits.push((directive.range, text)),
            Err(error) => {
                let row = error.downcast_ref::<AtRow>();
                let offset = row.map_or(directive.range.start, |row| row.offset);
                problems.push(page.problem(offset, format!("{error:#}")))
            }
        }
    }
    problems.extend(quiz::shortage(page));
    for block in page.blocks() {
        edits.extend(twins::columns(root, page, &block).into_iter().flatten());
        if let Some(text) = figure::framed(root, page, &block) {
            edits.push((figure::extent(page, &block), text));
        }
    }
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut text = page.text.clone();
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}

fn expand(
    root: &Path,
    page: &Page,
    directive: &Directive,
    places: &mut quiz::Places,
) -> Result<String> {
    let (name, argument) = (directive.name, directive.argument);
    ensure!(!argument.contains("{{#"), "`#{name}` is not closed");
    match name {
        "listing" => listing(root, page, argument),
        "python" => python(root, page, argument),
        "quiz" => quiz::question(root, page, directive, places),
        "memory" => memory::diagram(argument),
        "counterparts" => crate::counterpart_table::table(root, argument),
        "slots" => slots::table(root, page, directive),
        "versions" => versions::answers(root, page, directive),
        "dating" => versions::dating(root, page, directive),
        "fields" => versions::fields(root, argument),
        "changed-fields" => versions::changed_fields(root, argument),
        "puzzle" => lab::puzzle_link(root, argument),
        "lab" => lab::link(root, page, argument),
        "include" => include(root, page, argument),
        _ => bail!("there is no directive `#{name}`"),
    }
}

/// An mdBook include of some lines of a file, whose path is from the root.
fn include_lines(page: &Page, file: &str, lines: &str) -> String {
    format!("{{{{#include {}{file}:{lines}}}}}", "../".repeat(page.path.iter().count()))
}

/// `FILE: ANCHOR, ANCHOR`. The file is in the `src/` of the page's own chapter, or of
/// another if it is written `CHAPTER:FILE`.
pub fn listing_target<'a>(
    page: &Page,
    argument: &'a str,
) -> Option<(String, Vec<&'a str>)> {
    let (file, anchors) = argument.split_once(": ")?;
    let own_chapter = slashed(page.folder());
    let (chapter, file) = file.split_once(':').unwrap_or((&own_chapter, file));
    Some((
        format!("crates/{chapter}/src/{file}"),
        anchors.split(',').map(str::trim).collect(),
    ))
}

fn listing(root: &Path, page: &Page, argument: &str) -> Result<String> {
    let (file, anchors) =
        listing_target(page, argument).context("write `FILE: ANCHOR, ...`")?;
    let source = fs::read_to_string(root.join(&file))
        .with_context(|| format!("cannot read {file}"))?;
    let pieces = items::find(&source, &anchors).with_context(|| file.clone())?;
    let piece = |runs: &Vec<items::Lines>| {
        let run = |run: &items::Lines| {
            include_lines(page, &file, &format!("{}:{}", run.start(), run.end()))
        };
        runs.iter().map(run).collect::<Vec<_>>().join("\n")
    };
    let code = pieces.iter().map(piece).collect::<Vec<_>>().join("\n\n");
    let caption = format!("<code>{file}</code>");
    Ok(figure::code("listing", &caption, &format!("```rust,ignore\n{code}\n```")))
}

/// The example that a `#python` directive shows, as a path from `src/`.
fn python_example(page: &Page, argument: &str) -> PathBuf {
    page.folder().join(argument.trim_end_matches(" predict"))
}

/// The example that a directive puts before the reader, as a path from `src/`.
pub fn shown_example(page: &Page, directive: &Directive) -> Option<PathBuf> {
    match directive.name {
        "python" => Some(python_example(page, directive.argument)),
        "lab" | "quiz" => {
            Some(page.folder().join(directive.argument.split_whitespace().next()?))
        }
        _ => None,
    }
}

/// An example's program and then `below`, in the frame that the page gives buttons to.
pub fn program(root: &Path, page: &Page, example: &Path, below: &str) -> String {
    let source = format!("src/{}", slashed(example));
    let label = match runner::runnable_name(root, example) {
        Some(name) => format!("<code data-example=\"{name}\">{source}</code>"),
        None => format!(
            "<code>{source}</code> <em>needs real CPython, so it cannot run here</em>"
        ),
    };
    let markdown = format!("{}\n\n{below}", program_block(page, example));
    figure::code("python", &format!("<b>Python</b> {label}"), &markdown)
}

/// An example and its output once more, with no buttons.
pub fn reminder(page: &Page, example: &Path) -> String {
    let name = example.file_name().unwrap_or_default().display();
    let markdown = program_block(page, example) + "\n\n" + &printed(page, example);
    let caption = format!("<b>Python</b> <code>{name}</code> again");
    figure::code("python reminder", &caption, &markdown)
}

fn program_block(page: &Page, example: &Path) -> String {
    let source = format!("src/{}", slashed(example));
    format!("```python\n{}\n```", include_lines(page, &source, "1:"))
}

fn output_block(page: &Page, example: &Path) -> String {
    let recording = slashed(&Recording::of(Path::new(""), example).path);
    format!("```text,output\n{}\n```", include_lines(page, &recording, "2:"))
}

fn printed(page: &Page, example: &Path) -> String {
    let output = output_block(page, example);
    format!("<div class=\"recorded\"><p>CPython 3.14 prints</p>\n\n{output}\n\n</div>")
}

/// `FILE`, or `FILE predict` to fold the output away.
fn python(root: &Path, page: &Page, argument: &str) -> Result<String> {
    let example = python_example(page, argument);
    Recording::of(root, &example).output().map_err(Error::msg)?;
    let output = if argument.ends_with(" predict") {
        format!(
            "<details class=\"recorded predict\"><summary><span>Make your prediction, \
             then see what </span>CPython 3.14 prints</summary>\n\n{}\n\n</details>",
            output_block(page, &example)
        )
    } else {
        printed(page, &example)
    };
    Ok(program(root, page, &example, &output))
}

/// mdBook's own include, which would turn a missing anchor into silence.
fn include(root: &Path, page: &Page, argument: &str) -> Result<String> {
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
