//! The course in the book's pages: each stage's task, and the links that lead to it.

use std::path::Path;

use anyhow::{Context, Result};
use course::items::Lines;
use course::{Cure, MODEL, Stage};
use pages::Page;

use crate::rows;

fn address(page: &Page, stage: &Stage) -> String {
    format!("{}study/stages.html#{}", page.way_up(), stage.name)
}

/// The stages whose functions are among these lines of `file`.
pub fn shown_in(root: &Path, file: &str, pieces: &[Vec<Lines>]) -> Result<Vec<Stage>> {
    let mut shown = Vec::new();
    for stage in Stage::all(root)?.into_iter().filter(|stage| stage.book_file() == file)
    {
        let last = *stage.locate()?.1.lines.end();
        if pieces.iter().flatten().any(|run| run.contains(&last)) {
            shown.push(stage);
        }
    }
    Ok(shown)
}

/// For a listing's caption, a link to each stage that has the reader write part of it.
pub fn offered(
    root: &Path,
    page: &Page,
    file: &str,
    pieces: &[Vec<Lines>],
) -> Result<String> {
    let link = |stage: &Stage| {
        let (address, name) = (address(page, stage), &stage.name);
        format!(
            r#" <a class="stage" href="{address}">Write <code>{name}</code> yourself</a>"#
        )
    };
    Ok(shown_in(root, file, pieces)?.iter().map(link).collect())
}

fn of_chapter(root: &Path, chapter: &str) -> Result<Vec<Stage>> {
    MODEL.iter().find(|known| **known == chapter).context("no such chapter")?;
    Ok(Stage::all(root)?
        .into_iter()
        .filter(|stage| stage.package() == chapter)
        .collect())
}

/// `#stages CHAPTER`: a section for each, with its task and the function to fill in.
pub fn tasks(root: &Path, chapter: &str) -> Result<String> {
    let mut text = String::new();
    for stage in of_chapter(root, chapter)? {
        let (name, task) = (&stage.name, stage.task_and_hints()?.remove(0));
        let caption = format!("<code>{}</code>", stage.own_file());
        let blank = format!("```rust,ignore\n{}```", stage.code(false)?);
        let blank = crate::figure::code("listing", &caption, &blank);
        text += &format!("### `{name}` {{#{name}}}\n\n{task}\n\n{blank}\n");
    }
    Ok(text)
}

/// `#stage-links CHAPTER`: their names, as links with commas between.
pub fn links(root: &Path, page: &Page, chapter: &str) -> Result<String> {
    let link = |stage: &Stage| format!("[`{}`]({})", stage.name, address(page, stage));
    Ok(of_chapter(root, chapter)?.iter().map(link).collect::<Vec<_>>().join(", "))
}

/// `#cures`: the table from which `cargo study` takes its advice.
pub fn cures(root: &Path) -> Result<String> {
    let row =
        |cure: Cure| [cure.complaint, cure.cure].map(|cell| cell.replace('|', r"\|"));
    Ok(rows::table(
        ["The compiler says", "The cure"],
        Cure::all(root)?.into_iter().map(row).collect::<Vec<_>>(),
    ))
}
