//! One thing for a learner to write: its task, hints, checks, starter and solution.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use course::{Stage, text};

/// Which list it is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// It teaches some Rust.
    WarmUp,
    /// It adds something to a chapter's finished crate.
    Exercise,
    /// It takes the place of one of that crate's functions.
    Stage,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["warm-up", "exercise", "stage"][*self as usize])
    }
}

pub struct Exercise {
    pub kind: Kind,
    pub name: String,
    /// The last chapter whose crate it needs.
    pub chapter: usize,
    pub summary: String,
    /// The names in the book's crates that would do the learner's work for them.
    off_limits: Vec<String>,
    source: Source,
}

enum Source {
    Folder(PathBuf),
    Stage(Stage),
}

const STARTER_ONLY: &str = "#[cfg(not(test))]";
const SOLUTION_ONLY: &str = "#[cfg(test)]";

/// The first line of a stage's code, which brings in all that the book's function can name.
pub const PRELUDE: &str = "use super::*;";

impl From<Stage> for Exercise {
    fn from(stage: Stage) -> Self {
        let Stage { name, chapter, summary, .. } = stage.clone();
        let (kind, source) = (Kind::Stage, Source::Stage(stage));
        Self { kind, name, chapter, summary, off_limits: Vec::new(), source }
    }
}

impl Exercise {
    /// A row of `exercises.tsv` or `warm-ups.tsv`.
    pub fn parse(kind: Kind, row: &str, folder: &Path) -> Option<Self> {
        let mut fields = row.split('\t');
        let name = fields.next()?;
        let parent = if kind == Kind::WarmUp { "src/warm_ups" } else { "src" };
        Some(Self {
            kind,
            name: name.into(),
            chapter: fields.next()?.parse().ok()?,
            summary: fields.next()?.into(),
            off_limits: fields
                .flat_map(str::split_whitespace)
                .map(Into::into)
                .collect(),
            source: Source::Folder(folder.join(parent).join(name.replace('-', "_"))),
        })
    }

    pub fn stage(&self) -> Option<&Stage> {
        match &self.source {
            Source::Stage(stage) => Some(stage),
            Source::Folder(_) => None,
        }
    }

    /// The path of the file that the learner edits, from the top of their folder.
    pub fn file(&self) -> String {
        match self.stage() {
            Some(stage) => stage.own_file(),
            None if self.kind == Kind::WarmUp => format!("warm-ups/{}.rs", self.name),
            None => format!("{:02}-{}.rs", self.chapter, self.name),
        }
    }

    pub fn task(&self) -> Result<String> {
        match &self.source {
            Source::Folder(folder) => text::read(&folder.join("task.md")),
            Source::Stage(stage) => Ok(stage.task_and_hints()?.remove(0) + "\n"),
        }
    }

    pub fn hints(&self) -> Result<Vec<String>> {
        match &self.source {
            Source::Folder(folder) => {
                Ok(text::sections(&text::read(&folder.join("hints.md"))?))
            }
            Source::Stage(stage) => Ok(stage.task_and_hints()?.split_off(1)),
        }
    }

    pub fn checks(&self) -> Result<String> {
        match &self.source {
            Source::Folder(folder) => text::read(&folder.join("checks.rs")),
            Source::Stage(stage) => stage.checks(),
        }
    }

    /// The names of the checks, in the order that they were written.
    pub fn check_names(&self) -> Result<Vec<String>> {
        let checks = self.checks()?;
        let tests = checks.split("#[test]\nfn ").skip(1);
        Ok(tests.filter_map(|rest| Some(rest.split_once('(')?.0.into())).collect())
    }

    /// The learner's file as it begins: the task as a comment, and then the code.
    pub fn starter(&self) -> Result<String> {
        let task = self.task()?;
        let lines = task.lines().filter(|line| !line.starts_with("```"));
        let comment: String = lines
            .map(|line| format!("// {line}").trim_end().to_owned() + "\n")
            .collect();
        Ok(comment + "\n" + &self.code(false)?)
    }

    pub fn solution(&self) -> Result<String> {
        self.code(true)
    }

    /// The starter's code or the solution's. In `exercise.rs`, marks tell them apart.
    fn code(&self, solved: bool) -> Result<String> {
        let source = match &self.source {
            Source::Folder(folder) => text::read(&folder.join("exercise.rs"))?,
            Source::Stage(stage) => {
                return Ok(format!("{PRELUDE}\n\n{}", stage.code(solved)?));
            }
        };
        let (keep, omit) = if solved {
            (SOLUTION_ONLY, STARTER_ONLY)
        } else {
            (STARTER_ONLY, SOLUTION_ONLY)
        };
        let (mut lines, mut code) = (source.lines(), String::new());
        while let Some(line) = lines.next() {
            if line == omit {
                // rustfmt puts an item's last brace, and no other, alone in the margin.
                lines.find(|line| *line == "}");
            } else if line != keep {
                code.extend([line, "\n"]);
            }
        }
        Ok(code)
    }

    /// A name that `code` uses and may not, outside its comments.
    pub fn trespass(&self, code: &str) -> Option<&str> {
        let lines = code.lines().filter_map(|line| line.split("//").next());
        let words = lines
            .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let words: Vec<_> = words.collect();
        self.off_limits.iter().map(String::as_str).find(|name| words.contains(name))
    }
}
