//! `#python`: an example's program, and what CPython printed for it.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use pages::{Directive, FREE_THREADED, Page, Recording, slashed};

use crate::{figure, include, plain, runner};

/// The example that a `#python` directive shows, as a path from `src/`.
fn python_example(page: &Page, argument: &str) -> PathBuf {
    page.folder().join(argument.trim_end_matches(" predict"))
}

/// The example that a directive puts before the reader, as a path from `src/`.
pub fn shown_by(page: &Page, directive: &Directive) -> Option<PathBuf> {
    match directive.name {
        "python" => Some(python_example(page, directive.argument)),
        "lab" | "quiz" => {
            Some(page.folder().join(directive.argument.split_whitespace().next()?))
        }
        "plain" => plain::program(directive.argument),
        _ => None,
    }
}

/// An example's program and then `below`, in the frame that the page gives buttons to.
pub fn program(root: &Path, page: &Page, example: &Path, below: &str) -> String {
    let source = format!("src/{}", slashed(example));
    let needs = match Recording::of(root, example).version() {
        FREE_THREADED => "the free-threaded build",
        _ => "real CPython",
    };
    let label = match runner::runnable_name(root, example) {
        Some(name) => format!("<code data-example=\"{name}\">{source}</code>"),
        None => format!(
            "<code>{source}</code> <em>needs {needs}, so it cannot run here</em>"
        ),
    };
    let markdown = format!("{}\n\n{below}", program_block(page, example));
    figure::code("python", &format!("<b>Python</b> {label}"), &markdown)
}

/// An example and its output once more, with no buttons.
pub fn reminder(root: &Path, page: &Page, example: &Path) -> String {
    let name = example.file_name().unwrap_or_default().display();
    let markdown =
        program_block(page, example) + "\n\n" + &printed(root, page, example);
    let caption = format!("<b>Python</b> <code>{name}</code> again");
    figure::code("python reminder", &caption, &markdown)
}

fn program_block(page: &Page, example: &Path) -> String {
    let source = format!("src/{}", slashed(example));
    format!("```python\n{}\n```", include::lines(page, &source, "1:"))
}

fn output_block(page: &Page, example: &Path) -> String {
    let recording = slashed(&Recording::of(Path::new(""), example).path);
    format!("```text,output\n{}\n```", include::lines(page, &recording, "2:"))
}

fn printed(root: &Path, page: &Page, example: &Path) -> String {
    let output = output_block(page, example);
    let version = Recording::of(root, example).version();
    format!(
        "<div class=\"recorded\"><p>CPython {version} prints</p>\n\n{output}\n\n</div>"
    )
}

/// `FILE`, or `FILE predict` to fold the output away.
pub fn with_output(root: &Path, page: &Page, argument: &str) -> Result<String> {
    let example = python_example(page, argument);
    let recording = Recording::of(root, &example);
    recording.output().map_err(Error::msg)?;
    let output = if argument.ends_with(" predict") {
        format!(
            "<details class=\"recorded predict\" data-version=\"{0}\"><summary><span>Make your \
             prediction, then see what </span>CPython {0} prints</summary>\n\n{1}\n\n</details>",
            recording.version(),
            output_block(page, &example)
        )
    } else {
        printed(root, page, &example)
    };
    Ok(program(root, page, &example, &output))
}
