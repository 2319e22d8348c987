//! The learner's model: a copy of the chapter crates, with their functions in place of the
//! book's. It is made afresh from the book each time, in `.study/model/`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use course::{Stage, items, text};
use serde_json::{Map, json};

use crate::book::Book;
use crate::exercise::{Exercise, Kind, PRELUDE};
use crate::folder::Folder;

/// Where the copy is, from the top of the learner's folder.
pub const PLACE: &str = ".study/model";

/// Brings the copy up to date, with the learner's function for each of `own`.
pub fn splice(book: &Book, folder: &Folder, own: &[&Exercise]) -> Result<()> {
    let place = folder.root.join(PLACE);
    for (_, package) in course::model() {
        let from = book.root.join("crates").join(package).join("src");
        let to = place.join(package).join("src");
        let files = files_in(&from)?;
        for file in &files {
            let mut source = text::read(&from.join(file))?;
            let is_here = |stage: &&Stage| {
                stage.package() == package && Path::new(&stage.file) == file
            };
            for stage in
                book.of_kind(Kind::Stage).filter_map(Exercise::stage).filter(is_here)
            {
                let is_own = own.iter().any(|chosen| chosen.name == stage.name);
                source = joined(source, stage, folder, is_own)?;
            }
            text::write(&to.join(file), &source)?;
        }
        for gone in files_in(&to)?.iter().filter(|file| !files.contains(file)) {
            fs::remove_file(to.join(gone))?;
        }
    }
    let mut listings = Map::new();
    for (exercise, stage) in own.iter().filter_map(|&e| Some((e, e.stage()?))) {
        let work = folder.work(exercise)?;
        text::write(&place.join(stage.own_file()), &with_step(&work, stage))?;
        listings.insert(stage.anchor.clone(), listing(&work, stage));
    }
    text::write(&place.join("listings.json"), &json!(listings).to_string())
}

/// The files under `folder`, as paths from there.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = PathBuf::from(entry?.file_name());
        if folder.join(&name).is_dir() {
            files.extend(
                files_in(&folder.join(&name))?.iter().map(|file| name.join(file)),
            );
        } else {
            files.push(name);
        }
    }
    Ok(files)
}

/// A file of the book's, with a module at its end for one stage. An editor is shown the
/// learner's file whether it is in use or not. The compiler is given our copy of it.
fn joined(
    source: String,
    stage: &Stage,
    folder: &Folder,
    is_own: bool,
) -> Result<String> {
    let quoted = |file: PathBuf| Some(format!("{:?}", file.parent()?.to_str()?));
    let paths = [folder.root.clone(), folder.root.join(PLACE)];
    let [theirs, copy] = paths.map(|top| quoted(top.join(stage.own_file())));
    let (theirs, copy) =
        theirs.zip(copy).context("the folder's path is not Unicode")?;
    let name = &stage.name;
    // rust-analyzer cannot follow an absolute path from inside an inline module.
    let module = format!(
        "#[cfg_attr(rust_analyzer, path = {theirs})]
#[cfg_attr(not(rust_analyzer), path = {copy})]
mod stage_{name} {{
    use {{super::*, crate::*}};
    #[path = \"{name}.rs\"]
    pub mod own;
}}
"
    );
    if !is_own {
        return Ok(format!("{source}\n#[cfg(rust_analyzer)]\n{module}"));
    }
    let (rest, visibility) = stage.cut_from(&source)?;
    let import =
        visibility.map(|v| format!("{v} use stage_{name}::own::{};\n", stage.anchor));
    Ok(format!("{rest}\n{module}{}", import.unwrap_or_default()))
}

/// What is added to the first line of a stage's function.
pub fn step(stage: &Stage) -> String {
    format!(" trace!(\"Run your `{}`.\");", stage.anchor)
}

/// The learner's code, made to tell the step view when it runs. No line changes its number.
fn with_step(work: &str, stage: &Stage) -> String {
    let mut work = work.to_owned();
    if let Some(function) =
        items::function(&work, &stage.anchor).ok().filter(|_| stage.is_a_step)
        && let (brace, rest) =
            (function.shape.body.start + 1, &work[function.shape.body])
        && rest[1..].starts_with('\n')
    {
        work.insert_str(brace, &step(stage));
    }
    work
}

/// What the step view shows for it: the lines after the task and the prelude.
fn listing(work: &str, stage: &Stage) -> serde_json::Value {
    let is_preamble =
        |line: &str| line.is_empty() || line.starts_with("//") || line == PRELUDE;
    let skipped = work.lines().take_while(|line| is_preamble(line)).count();
    let run = (skipped + 1, Vec::from_iter(work.lines().skip(skipped)));
    let page = format!("study/stages.html#{}", stage.name);
    json!({"file": stage.own_file(), "page": page, "runs": [run]})
}
