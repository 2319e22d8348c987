//! What a learner has solved, and how many hints they have seen. Each fact has a file
//! of its own, so that `hint` in one terminal cannot undo `watch` in another.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::book::Exercise;
use crate::folder::Folder;
use crate::text;

/// How an exercise stands.
#[derive(PartialEq)]
pub enum Status {
    /// The file is, to the letter, one that passed.
    Solved,
    /// It passed once, and has been edited since.
    Changed,
    Started,
    Untouched,
    Missing,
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
