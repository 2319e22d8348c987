//! Links that open a program in the Lab.

use std::path::Path;

use anyhow::{Context, Error, Result};
use html_escape::encode_double_quoted_attribute as attribute;
use pages::{Page, Recording, slashed};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::runner;

/// The runner's name for an example, and its program. The program is escaped as a
/// whole, so that Markdown finds neither a blank line nor a directive in it.
fn name_and_program(root: &Path, example: &Path) -> Result<(String, String)> {
    let recording = Recording::of(root, example);
    recording.output().map_err(Error::msg)?;
    let program = recording.program().map_err(Error::msg)?;
    let name = runner::required_name(root, example)?;
    Ok((name, utf8_percent_encode(&program, NON_ALPHANUMERIC).to_string()))
}

fn file_and_text(argument: &str) -> Result<(&str, &str)> {
    argument.split_once(char::is_whitespace).context("write `FILE link text`")
}

/// A link on the Lab's own page, which holds the program that it opens.
fn gallery_link(root: &Path, example: &Path, title: &str) -> Result<String> {
    let (name, program) = name_and_program(root, example)?;
    Ok(format!(
        "<a href=\"#example={0}\" data-example=\"{0}\" data-program=\"{program}\">{title}</a>",
        attribute(&name)
    ))
}

/// A row of the Lab's gallery: `FILE TITLE`, where the file is a path from `src/`.
pub fn puzzle_link(root: &Path, argument: &str) -> Result<String> {
    let (file, title) = file_and_text(argument)?;
    gallery_link(root, Path::new(file), title)
}

/// A link from any page: `FILE TEXT`, where the file is a path from the page. It names
/// the program, so that a reader's work on it is still found when the starter changes.
pub fn link(root: &Path, page: &Page, argument: &str) -> Result<String> {
    let (file, text) = file_and_text(argument)?;
    let (name, _) = name_and_program(root, &page.folder().join(file))?;
    let up = page.way_up();
    Ok(format!("[{text}]({up}lab/index.html#example={name})"))
}

/// The Lab's table of every program that a page links to with `#lab`.
pub fn exercises(root: &Path, lab: &Page) -> Result<String> {
    let mut table = "| Exercise | Set in |\n| --- | --- |\n".to_owned();
    for page in Page::all(root)? {
        let title = page.text.lines().find_map(|line| line.strip_prefix("# "));
        let path = slashed(&page.path);
        for directive in page.directives().iter().filter(|d| d.name == "lab") {
            let (file, text) = file_and_text(directive.argument)?;
            let text = text.replace('\n', " ");
            let link = gallery_link(root, &page.folder().join(file), &text)?;
            let (title, up) = (title.unwrap_or(&path), lab.way_up());
            table += &format!("| {link} | [{title}]({up}{path}) |\n");
        }
    }
    Ok(table)
}
