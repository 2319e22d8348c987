//! What a learner has solved, and how many hints they have seen. Each fact has a file
//! of its own, so that `hint` in one terminal cannot undo `watch` in another.

use std::path::PathBuf;
use std::{fmt, fs};

use anyhow::Result;
use course::text;

use crate::book::Book;
use crate::exercise::{Exercise, Kind};
use crate::folder::Folder;

const LAST_TRIED: &str = ".study/last";

/// How an exercise stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    /// The file is, to the letter, one that passed.
    Solved,
    /// It passed once, and has been edited since.
    Changed,
    Started,
    Untouched,
    Missing,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["solved", "changed", "started", "to do", "missing"][*self as usize])
    }
}

impl Folder {
    pub fn status(&self, exercise: &Exercise) -> Status {
        if !self.path(exercise).exists() {
            return Status::Missing;
        }
        let work = self.work(exercise).ok();
        match text::read(&self.record("solved", exercise)).ok() {
            Some(passed) if Some(&passed) == work.as_ref() => Status::Solved,
            Some(_) => Status::Changed,
            None if exercise.starter().ok() == work => Status::Untouched,
            None => Status::Started,
        }
    }

    /// The stages for which the model uses the learner's function.
    pub fn solved_stages<'a>(&self, book: &'a Book) -> Vec<&'a Exercise> {
        book.of_kind(Kind::Stage)
            .filter(|stage| self.status(stage) == Status::Solved)
            .collect()
    }

    pub fn note_pass(&self, exercise: &Exercise, work: &str) -> Result<()> {
        text::write(&self.record("solved", exercise), work)
    }

    /// Withdraws a pass if the very text that earned it has now failed.
    pub fn note_failure(&self, exercise: &Exercise) -> Result<()> {
        if self.status(exercise) == Status::Solved {
            fs::remove_file(self.record("solved", exercise))?;
        }
        Ok(())
    }

    /// Whatever was checked most recently.
    pub fn last_tried<'a>(&self, book: &'a Book) -> Option<&'a Exercise> {
        book.exercise(text::read(&self.root.join(LAST_TRIED)).ok()?.trim()).ok()
    }

    pub fn note_try(&self, exercise: &Exercise) -> Result<()> {
        text::write(&self.root.join(LAST_TRIED), &format!("{}\n", exercise.name))
    }

    pub fn hints_seen(&self, exercise: &Exercise) -> usize {
        let count = text::read(&self.record("hints", exercise));
        count.ok().and_then(|count| count.trim().parse().ok()).unwrap_or(0)
    }

    pub fn note_hints(&self, exercise: &Exercise, seen: usize) -> Result<()> {
        text::write(&self.record("hints", exercise), &format!("{seen}\n"))
    }

    fn record(&self, kind: &str, exercise: &Exercise) -> PathBuf {
        self.root.join(".study").join(kind).join(&exercise.name)
    }
}
