//! A learner's folder. `src/study/exercises.md` documents the format.

use std::env;
use std::fs::File;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use course::text;

use crate::book::Book;
use crate::exercise::Exercise;
use crate::{model, scaffold};

/// The format that this release writes. Every earlier one must still open.
const VERSION: u32 = 1;
const VERSION_FILE: &str = ".study/version";

/// A folder in a format that we know, with its scaffolding up to date.
pub struct Folder {
    pub root: PathBuf,
    /// Where Cargo should build, if not where it likes.
    pub build_directory: Option<&'static str>,
}

impl Folder {
    /// Makes `dir` a study folder, unless it is one. It has no exercises yet.
    pub fn create(book: &Book, dir: &Path) -> Result<Self> {
        let root = path::absolute(dir).context("name a folder for the exercises")?;
        if !root.join(VERSION_FILE).exists() {
            refuse_unsuitable(book, &root)?;
            text::write(&root.join(VERSION_FILE), &format!("{VERSION}\n"))?;
        }
        Self::open(book, root)
    }

    /// The study folder that we were started in.
    pub fn current(book: &Book) -> Result<Self> {
        let here = env::current_dir()?;
        let Some(root) = here.ancestors().find(|dir| dir.join(VERSION_FILE).exists())
        else {
            bail!(
                "this is not a folder of exercises. Go to yours, or make one with \
                 `cargo study init ../my-exercises`."
            );
        };
        Self::open(book, root.into())
    }

    fn open(book: &Book, root: PathBuf) -> Result<Self> {
        let file = root.join(VERSION_FILE);
        let version: u32 = text::read(&file)?.trim().parse().with_context(|| {
            format!("{} should hold a number, such as {VERSION}", file.display())
        })?;
        ensure!(
            version <= VERSION,
            "this folder is in format {version}, and this copy of the book knows only \
             format {VERSION}. Update the book. Nothing has been changed."
        );
        scaffold::refresh(book, &root)?;
        let folder = Self { root, build_directory: None };
        // Cargo and an editor need the copy to be there. Whoever compiles it brings it up to
        // date, and we must not change it under a build in another terminal.
        let has = |name| folder.root.join(model::PLACE).join(name).exists();
        let has_copy = |(_, package)| has(format!("{package}/src"));
        if !has("listings.json".into()) || !course::model().all(has_copy) {
            model::splice(book, &folder, &folder.solved_stages(book))?;
        }
        Ok(folder)
    }

    /// Keeps any other `cargo study` from changing the model's copy, until this is dropped.
    pub fn lock(&self) -> Result<File> {
        let file = File::create(self.root.join(model::PLACE).join("lock"))?;
        file.lock()?;
        Ok(file)
    }

    /// Where the learner's file for an exercise is.
    pub fn path(&self, exercise: &Exercise) -> PathBuf {
        self.root.join(exercise.file())
    }

    /// What the learner has written.
    pub fn work(&self, exercise: &Exercise) -> Result<String> {
        let path = self.path(exercise);
        ensure!(
            path.exists(),
            "{} is missing. `cargo study init .` puts its starter back.",
            exercise.file()
        );
        text::read(&path)
    }
}

/// Refuses a place where our files would replace, or confuse, somebody else's.
fn refuse_unsuitable(book: &Book, root: &Path) -> Result<()> {
    let shown = root.display();
    ensure!(!root.is_file(), "{shown} is a file. Name a folder.");
    for name in ["Cargo.toml", ".cargo/config.toml", ".study"] {
        ensure!(
            !root.join(name).exists(),
            "{shown} has a {name} of its own. Name a new folder."
        );
    }
    let holds_book =
        root.exists() && book.root.canonicalize()?.starts_with(root.canonicalize()?);
    ensure!(!holds_book, "{shown} contains the book. Name a new folder.");
    Ok(())
}
