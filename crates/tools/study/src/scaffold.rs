//! The files in a learner's folder that make it a Cargo package. They are the tool's,
//! and follow the book when it changes or moves.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use course::text;

use crate::book::Book;
use crate::exercise::Kind;
use crate::{manifests, model};

// A string, because Cargo would join an array to the alias of any folder above.
const ALIAS: &str = "[alias]
study = \"run --quiet --manifest-path .study/launcher/Cargo.toml --\"
";

const LAUNCHER_MANIFEST: &str = "[package]
name = \"launcher\"
edition = \"2024\"

[workspace]
";

const CHECKS_HEAD: &str = "#[macro_use]
#[path = \"../support.rs\"]
mod support;
#[path = \"../heap.rs\"]
mod heap;

mod checks;
";

/// Brings the scaffolding under `root` up to date.
pub fn refresh(book: &Book, root: &Path) -> Result<()> {
    let place = book.root.to_str().context("the book's path is not Unicode")?;
    let own =
        |name: &str, text: &str| text::write(&root.join(".study").join(name), text);
    own("book", &format!("{place}\n"))?;
    own("launcher/Cargo.toml", LAUNCHER_MANIFEST)?;
    own("launcher/src/main.rs", include_str!("../examples/launcher.rs"))?;
    for file in ["support.rs", "heap.rs"] {
        let source = text::read(&book.root.join("crates/exercises/src").join(file))?;
        own(&format!("checks/{file}"), &source)?;
    }
    for exercise in &book.all {
        let (name, file) = (&exercise.name, exercise.file());
        let mut main = CHECKS_HEAD.to_owned();
        if exercise.kind != Kind::Stage {
            main += &format!("#[path = \"../../../{file}\"]\nmod exercise;\n");
        }
        own(&format!("checks/{name}/main.rs"), &main)?;
        own(&format!("checks/{name}/checks.rs"), &exercise.checks()?)?;
        // These came after the first release, so a folder gains them without being asked.
        if exercise.kind != Kind::Exercise && !root.join(&file).exists() {
            text::write_new(&root.join(file), &exercise.starter()?)?;
        }
    }
    for (file, manifest) in manifests::others(book, place)? {
        text::write(&root.join(file), &manifest)?;
    }
    text::write(&root.join(model::PLACE).join(".gitignore"), "*\n")?;
    text::write_new(&root.join("model/.gitignore"), "Cargo.toml\n")?;
    text::write_new(&root.join(".cargo/config.toml"), ALIAS)?;
    text::write_new(&root.join(".gitignore"), "target/\n")?;
    // The book's own versions of its dependencies are the ones that were tested.
    let lock = text::read(&book.root.join("Cargo.lock"))?;
    if !up_to_date(root, "Cargo.lock", &lock) {
        text::write(&root.join("Cargo.lock"), &lock)?;
        own("written/Cargo.lock", &lock)?;
    }
    let manifest = manifests::top(book, place, root)?;
    if !up_to_date(root, "Cargo.toml", &manifest) {
        set_aside_edits(root)?;
        text::write(&root.join("Cargo.toml"), &manifest)?;
        own("written/Cargo.toml", &manifest)?;
    }
    Ok(())
}

fn last_written(root: &Path, name: &str) -> Option<String> {
    text::read(&root.join(".study/written").join(name)).ok()
}

/// Whether a file began as `wanted`, whatever has been done to it since.
fn up_to_date(root: &Path, name: &str, wanted: &str) -> bool {
    root.join(name).exists() && last_written(root, name).as_deref() == Some(wanted)
}

/// Keeps a manifest that the learner has changed, under a name that is free.
fn set_aside_edits(root: &Path) -> Result<()> {
    let path = root.join("Cargo.toml");
    if path.exists()
        && !text::read(&path).is_ok_and(|now| up_to_date(root, "Cargo.toml", &now))
    {
        let mut names = (1..).map(|n| root.join(format!("Cargo.toml.old-{n}")));
        let kept = names.find(|name| !name.exists()).context("no name is free")?;
        fs::rename(path, &kept)?;
        eprintln!("Cargo.toml had to be rewritten. Yours is now {}.", kept.display());
    }
    Ok(())
}
