//! The compiler's usual complaints, and what to write instead.

use std::path::Path;

use anyhow::{Context, Result};

use crate::text;

/// One entry of `crates/exercises/cures.txt`.
pub struct Cure {
    /// The error's code, such as `E0308`. A syntax error has `syntax`.
    code: String,
    /// What the compiler's message must contain, all of it.
    marks: Vec<String>,
    /// The complaint in short, as Markdown.
    pub complaint: String,
    /// What to do about it, as Markdown.
    pub cure: String,
    /// Statements that draw the complaint, for a test.
    pub mistake: String,
}

impl Cure {
    /// Every entry, the most particular first.
    pub fn all(root: &Path) -> Result<Vec<Self>> {
        let table = text::read(&root.join("crates/exercises/cures.txt"))?;
        let entries = table.split("\n\n").filter(|entry| !entry.starts_with('#'));
        let parse =
            |entry| Self::parse(entry).with_context(|| format!("cures.txt: {entry}"));
        entries.map(parse).collect()
    }

    fn parse(entry: &str) -> Option<Self> {
        let lines: Vec<_> = entry.lines().map(String::from).collect();
        let [pattern, complaint, cure, mistake] = lines.try_into().ok()?;
        let mut marks = pattern.split(" | ").map(String::from);
        Some(Self {
            code: marks.next()?,
            marks: marks.collect(),
            complaint,
            cure,
            mistake,
        })
    }

    /// Whether it is the cure for an error with this code, and this text.
    pub fn suits(&self, code: Option<&str>, message: &str) -> bool {
        code.unwrap_or("syntax") == self.code
            && self.marks.iter().all(|m| message.contains(m))
    }
}
