//! The course in the book's pages: each stage's task, and the links that lead to it.

use std::path::Path;

use anyhow::{Context, Result};
use course::items::Lines;
use course::{Cure, Stage, number_in_model};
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
    number_in_model(chapter).context("no such chapter")?;
    Ok(Stage::all(root)?
        .into_iter()
        .filter(|stage| stage.package() == chapter)
        .collect())
}

/// `#blank STAGE`: the function with no body, under the name of the learner's file.
pub fn blank(root: &Path, name: &str) -> Result<String> {
    let stage = Stage::all(root)?.into_iter().find(|stage| stage.name == name);
    blank_of(&stage.context("no such stage")?)
}

fn blank_of(stage: &Stage) -> Result<String> {
    let caption = format!("<code>{}</code>", stage.own_file());
    let code = format!("```rust,ignore\n{}```", stage.code(false)?);
    Ok(crate::figure::code("listing", &caption, &code))
}

/// `#stages CHAPTER`: a section for each, with its task and the function to fill in.
pub fn tasks(root: &Path, chapter: &str) -> Result<String> {
    let mut text = String::new();
    for stage in of_chapter(root, chapter)? {
        let (name, task) = (&stage.name, stage.task_and_hints()?.remove(0));
        let blank = blank_of(&stage)?;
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

#[test]
fn the_pages_offer_every_stage_in_the_order_of_the_course() {
    let root = pages::repository();
    let pages = Page::all(root).unwrap();
    let summary = pages.iter().find(|page| page.path.ends_with("SUMMARY.md")).unwrap();
    let mut offered = Vec::new();
    for (_, link) in summary.links() {
        let page = pages.iter().find(|page| page.path == Path::new(&link)).unwrap();
        // The other directives would run every example.
        let listings = page.text.lines().filter(|line| line.starts_with("{{#listing"));
        let page =
            Page { path: page.path.clone(), text: Vec::from_iter(listings).join("\n") };
        let text = crate::expand::page(root, &page, false, &mut Vec::new());
        for caption in text.split(r#"<a class="stage""#).skip(1) {
            let name = caption.split(['#', '>']).nth(1).unwrap().replace('"', "");
            if !offered.contains(&name) {
                offered.push(name);
            }
        }
    }
    let course = Stage::all(root).unwrap().into_iter().map(|stage| stage.name);
    assert_eq!(offered, course.collect::<Vec<_>>());
}
