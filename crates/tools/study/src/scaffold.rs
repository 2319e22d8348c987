//! The files in a learner's folder that make it a Cargo package. They are the tool's,
//! and follow the book when it changes or moves.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::book::{Book, CHAPTERS};
use crate::text;

// A string, because Cargo would join an array to the alias of any folder above.
const ALIAS: &str = "[alias]
study = \"run --quiet --manifest-path .study/launcher/Cargo.toml --\"
";

const LAUNCHER_MANIFEST: &str = "[package]
name = \"launcher\"
edition = \"2024\"

[workspace]
";

const MANIFEST_HEAD: &str = "\
# Written by `cargo study`, and again whenever the book moves or gains an exercise.

[workspace]

[profile.dev]
debug = \"line-tables-only\"

# An unfinished exercise would be full of these.
[lints.rust]
dead_code = \"allow\"
unused_macros = \"allow\"
unused_variables = \"allow\"
";

/// Brings the scaffolding under `root` up to date.
pub fn refresh(book: &Book, root: &Path) -> Result<()> {
    let place = book.root.to_str().context("the book's path is not Unicode")?;
    let own =
        |name: &str, text: &str| text::write(&root.join(".study").join(name), text);
    own("book", &format!("{place}\n"))?;
    own("launcher/Cargo.toml", LAUNCHER_MANIFEST)?;
    own("launcher/src/main.rs", include_str!("../examples/launcher.rs"))?;
    let support = text::read(&book.root.join("crates/exercises/src/support.rs"))?;
    own("checks/support.rs", &support)?;
    for exercise in &book.exercises {
        let (name, file) = (&exercise.name, exercise.file());
        let main = format!(
            "#[macro_use]\n#[path = \"../support.rs\"]\nmod support;\n\n\
             mod checks;\n#[path = \"../../../{file}\"]\nmod exercise;\n"
        );
        own(&format!("checks/{name}/main.rs"), &main)?;
        own(&format!("checks/{name}/checks.rs"), &exercise.checks()?)?;
    }
    text::write_new(&root.join(".cargo/config.toml"), ALIAS)?;
    text::write_new(&root.join(".gitignore"), "target/\n")?;
    // The book's own versions of its dependencies are the ones that were tested.
    let lock = text::read(&book.root.join("Cargo.lock"))?;
    if !up_to_date(root, "Cargo.lock", &lock) {
        text::write(&root.join("Cargo.lock"), &lock)?;
        own("written/Cargo.lock", &lock)?;
    }
    let manifest = manifest(book, place, root)?;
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

/// A test for each exercise, and a feature for each chapter, so that checking an early
/// exercise does not compile the later crates.
fn manifest(book: &Book, place: &str, root: &Path) -> Result<String> {
    // Packages that share a build directory need different names.
    let folder = root.canonicalize()?;
    let folder = folder.file_name().unwrap_or_default().to_string_lossy();
    let suffix = folder.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let package =
        format!("\n[package]\nname = \"study-{suffix}\"\nedition = \"2024\"\n");
    let mut dependencies = String::from("\n[dependencies]\n");
    let mut features =
        format!("\n[features]\ndefault = [\"chapter-{}\"]\n", CHAPTERS.len());
    for (before, name) in CHAPTERS.iter().enumerate() {
        // A JSON string is a TOML string too.
        let path = serde_json::to_string(&format!("{place}/crates/{name}"))?;
        dependencies += &format!("{name} = {{ path = {path}, optional = true }}\n");
        let earlier =
            if before == 0 { String::new() } else { format!(", \"chapter-{before}\"") };
        features += &format!("chapter-{} = [\"dep:{name}\"{earlier}]\n", before + 1);
    }
    let tests = book.exercises.iter().map(|exercise| {
        let name = &exercise.name;
        format!(
            "\n[[test]]\nname = \"{name}\"\npath = \".study/checks/{name}/main.rs\"\n"
        )
    });
    Ok([MANIFEST_HEAD, &package, &dependencies, &features, &tests.collect::<String>()]
        .concat())
}
