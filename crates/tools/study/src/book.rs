//! The book's checkout, and everything in it that a learner can be set to do.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use course::{Stage, text};

use crate::exercise::{Exercise, Kind};

/// A checkout of the book.
pub struct Book {
    pub root: PathBuf,
    /// The warm-ups, then the exercises, then the stages.
    pub all: Vec<Exercise>,
}

impl Book {
    /// The checkout that Cargo started us from. It may have moved since we were built.
    pub fn find() -> Result<Self> {
        let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
        let root = Path::new(&package).ancestors().nth(3);
        let root = root.context("run this as `cargo study`")?.to_owned();
        let (folder, mut all) = (root.join("crates/exercises"), Vec::new());
        for (kind, table) in
            [(Kind::WarmUp, "warm-ups.tsv"), (Kind::Exercise, "exercises.tsv")]
        {
            for row in text::read(&folder.join(table))?.lines() {
                let exercise = Exercise::parse(kind, row, &folder);
                all.push(
                    exercise.with_context(|| format!("{table}: bad row `{row}`"))?,
                );
            }
        }
        all.extend(Stage::all(&root)?.into_iter().map(Exercise::from));
        Ok(Self { root, all })
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Exercise> {
        self.all.iter().filter(move |exercise| exercise.kind == kind)
    }

    /// Whatever has this name, or this file.
    pub fn exercise(&self, name: &str) -> Result<&Exercise> {
        match self.all.iter().find(|e| e.name == name || e.file() == name) {
            Some(exercise) => Ok(exercise),
            None => {
                let offer = text::suggest(name, self.all.iter().map(|e| &*e.name));
                bail!(
                    "there is no exercise or stage `{name}`.{offer} See `cargo study list`."
                )
            }
        }
    }
}
