//! The exercises as the book keeps them, in `crates/exercises`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::text;

/// The chapters' crates, in order.
pub const CHAPTERS: [&str; 10] = [
    "object-header",
    "type-object",
    "number-methods",
    "containers",
    "classes",
    "attributes",
    "property",
    "special-methods",
    "cycle-collector",
    "live-cpython",
];

/// A checkout of the book.
pub struct Book {
    pub root: PathBuf,
    pub exercises: Vec<Exercise>,
}

/// One row of `exercises.tsv`.
pub struct Exercise {
    pub name: String,
    pub chapter: usize,
    pub summary: String,
    /// The names in the book's crates that would do the learner's work for them.
    off_limits: Vec<String>,
    source: PathBuf,
}

impl Book {
    /// The checkout that Cargo started us from. It may have moved since we were built.
    pub fn find() -> Result<Self> {
        let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
        let root = Path::new(&package).ancestors().nth(3);
        let root = root.context("run this as `cargo study`")?.to_owned();
        let folder = root.join("crates/exercises");
        let rows = text::read(&folder.join("exercises.tsv"))?;
        let exercises = rows.lines().map(|row| {
            Exercise::parse(row, &folder)
                .with_context(|| format!("exercises.tsv: bad row `{row}`"))
        });
        Ok(Self { exercises: exercises.collect::<Result<_>>()?, root })
    }

    /// The exercise with this name, or with this file.
    pub fn exercise(&self, name: &str) -> Result<&Exercise> {
        match self.exercises.iter().find(|e| e.name == name || e.file() == name) {
            Some(exercise) => Ok(exercise),
            None => {
                let offer =
                    text::suggest(name, self.exercises.iter().map(|e| &*e.name));
                bail!("there is no exercise `{name}`.{offer} See `cargo study list`.")
            }
        }
    }
}

const STARTER_ONLY: &str = "#[cfg(not(test))]";
const SOLUTION_ONLY: &str = "#[cfg(test)]";

impl Exercise {
    fn parse(row: &str, folder: &Path) -> Option<Self> {
        let mut fields = row.split('\t');
        let name = fields.next()?;
        Some(Self {
            name: name.into(),
            chapter: fields.next()?.parse().ok()?,
            summary: fields.next()?.into(),
            off_limits: fields
                .flat_map(str::split_whitespace)
                .map(Into::into)
                .collect(),
            source: folder.join("src").join(name.replace('-', "_")),
        })
    }

    /// The name of the file that the learner edits.
    pub fn file(&self) -> String {
        format!("{:02}-{}.rs", self.chapter, self.name)
    }

    pub fn task(&self) -> Result<String> {
        text::read(&self.source.join("task.md"))
    }

    pub fn hints(&self) -> Result<Vec<String>> {
        let all = text::read(&self.source.join("hints.md"))?;
        Ok(all.split("\n---\n").map(|hint| hint.trim().into()).collect())
    }

    pub fn checks(&self) -> Result<String> {
        text::read(&self.source.join("checks.rs"))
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
        Ok(comment + "\n" + &self.code(STARTER_ONLY, SOLUTION_ONLY)?)
    }

    pub fn solution(&self) -> Result<String> {
        self.code(SOLUTION_ONLY, STARTER_ONLY)
    }

    /// `exercise.rs` without the items marked `omit`, and without either mark.
    fn code(&self, keep: &str, omit: &str) -> Result<String> {
        let source = text::read(&self.source.join("exercise.rs"))?;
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
