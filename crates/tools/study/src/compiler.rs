//! Running Cargo in a learner's folder, and putting the compiler's first complaint plainly.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use course::Cure;
use serde_json::Value;

use crate::book::Book;
use crate::exercise::Exercise;
use crate::folder::Folder;
use crate::{manifests, model};

/// What came of a build.
pub struct Build {
    /// Each program that was made, by the name of its target.
    pub programs: HashMap<String, PathBuf>,
    errors: Vec<Value>,
}

/// Compiles the checks of some exercises, or of stages that are all in one chapter.
pub fn checks(folder: &Folder, exercises: &[&Exercise]) -> Result<Build> {
    let chapter = exercises.iter().map(|exercise| exercise.chapter).max().unwrap_or(1);
    let mut options = match exercises.first().and_then(|exercise| exercise.stage()) {
        Some(stage) => vec![manifest_of(stage.package())],
        None => vec![
            "--no-default-features".into(),
            format!("--features=chapter-{chapter}"),
        ],
    };
    options
        .extend(exercises.iter().map(|exercise| format!("--test={}", exercise.name)));
    build(folder, &options)
}

/// Compiles the program that runs Python on the learner's model.
pub fn runner(folder: &Folder) -> Result<Build> {
    build(folder, &[manifest_of("tools/runner")])
}

fn manifest_of(package: &str) -> String {
    format!("--manifest-path={}/Cargo.toml", manifests::home(package))
}

fn build(folder: &Folder, options: &[String]) -> Result<Build> {
    let output = Command::new("cargo")
        .current_dir(&folder.root)
        .args(["build", "--quiet", "--keep-going", "--message-format=json"])
        .args(folder.build_directory.iter().map(|dir| format!("--target-dir={dir}")))
        .args(options)
        .output()
        .context("cannot start cargo")?;
    let (mut programs, mut errors) = (HashMap::new(), Vec::new());
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    for mut message in messages.flatten() {
        if let Some((name, path)) =
            message["target"]["name"].as_str().zip(message["executable"].as_str())
        {
            programs.insert(name.into(), path.into());
        } else if message["message"]["level"] == "error" {
            errors.push(message["message"].take());
        }
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success() || !errors.is_empty(),
        "cargo failed:\n{complaint}"
    );
    Ok(Build { programs, errors })
}

impl Build {
    /// The first error, under the learner's name for their file, and its cure if we know one.
    pub fn first_error(&self, book: &Book, folder: &Folder) -> Result<String> {
        let has_place = |error: &&Value| error["spans"].get(0).is_some();
        let placed: Vec<_> = self.errors.iter().filter(has_place).collect();
        let first = placed
            .first()
            .copied()
            .or(self.errors.first())
            .context("nothing was built")?;
        let mut shown =
            own_names(first["rendered"].as_str().unwrap_or("").trim_end(), folder);
        for stage in book.all.iter().filter_map(Exercise::stage) {
            shown = shown.replace(&model::step(stage), "");
        }
        let mut text = format!("{shown}\n");
        let suits = |cure: &Cure| cure.suits(first["code"]["code"].as_str(), &shown);
        if let Some(found) = Cure::all(&book.root)?.into_iter().find(suits) {
            text += &format!("\nThe cure: {}\n", found.cure);
        }
        Ok(text
            + match placed.len() {
                0 | 1 => "\nIt does not compile.",
                _ => {
                    "\nIt does not compile. There are more errors, but this may be the cause of them."
                }
            })
    }
}

/// Calls each of the learner's files what they call it, and not by the compiler's way to it.
pub fn own_names(text: &str, folder: &Folder) -> String {
    let copies = format!("{}/", folder.root.join(model::PLACE).display());
    let shorten = |word: &str| match word.rsplit_once("../") {
        Some((way, file))
            if way.contains(".study/checks/") || way.starts_with("model/") =>
        {
            file.to_owned()
        }
        _ => word.to_owned(),
    };
    text.replace(&copies, "").split(' ').map(shorten).collect::<Vec<_>>().join(" ")
}
