//! The stages: functions of the chapter crates that a learner writes again.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::items::{self, Function};
use crate::{CHAPTERS, model, text};

/// One row of a chapter's `stages.tsv`.
#[derive(Clone)]
pub struct Stage {
    /// What a learner calls it, which is usually the function's name.
    pub name: String,
    /// The number of its chapter.
    pub chapter: usize,
    /// Its file, in the `src/` of that chapter's crate.
    pub file: String,
    /// The function, as a listing names it.
    pub anchor: String,
    /// Whether the step view stops at each call of it.
    pub is_a_step: bool,
    /// A few words for a list.
    pub summary: String,
    root: PathBuf,
}

impl Stage {
    /// Every stage of the book at `root`, in the order of the course.
    pub fn all(root: &Path) -> Result<Vec<Self>> {
        let mut stages = Vec::new();
        for (chapter, _) in model() {
            let table = folder(root, chapter).join("stages.tsv");
            if !table.exists() {
                continue;
            }
            for row in text::read(&table)?.lines() {
                let stage = Self::parse(row, root, chapter);
                stages.push(
                    stage.with_context(|| format!("stages.tsv: bad row `{row}`"))?,
                );
            }
        }
        Ok(stages)
    }

    fn parse(row: &str, root: &Path, chapter: usize) -> Option<Self> {
        let fields: Vec<_> = row.split('\t').map(String::from).collect();
        let [name, file, anchor, mode, summary] = fields.try_into().ok()?;
        let is_a_step = ["quiet", "step"].iter().position(|known| *known == mode)? == 1;
        Some(Self {
            name,
            chapter,
            file,
            anchor,
            is_a_step,
            summary,
            root: root.into(),
        })
    }

    /// The name of its chapter's crate.
    pub fn package(&self) -> &'static str {
        CHAPTERS[self.chapter - 1]
    }

    /// The path of the book's file that has the function, from the root.
    pub fn book_file(&self) -> String {
        format!("crates/{}/src/{}", self.package(), self.file)
    }

    /// The path of the learner's file, from the top of their folder.
    pub fn own_file(&self) -> String {
        format!("model/{}-{}/{}.rs", self.chapter, self.package(), self.name)
    }

    /// The task, and then the hints.
    pub fn task_and_hints(&self) -> Result<Vec<String>> {
        Ok(text::sections(&text::read(&self.part("md"))?))
    }

    /// The source of its checks.
    pub fn checks(&self) -> Result<String> {
        text::read(&self.part("rs"))
    }

    fn part(&self, extension: &str) -> PathBuf {
        folder(&self.root, self.chapter).join(&self.name).with_extension(extension)
    }

    /// The text of the book's file, and where the function is in it.
    pub fn locate(&self) -> Result<(String, Function)> {
        let source = text::read(&self.root.join(self.book_file()))?;
        let function =
            items::function(&source, &self.anchor).context(self.book_file())?;
        Ok((source, function))
    }

    /// The function as it goes in a file of its own, with the book's body or with none.
    pub fn code(&self, solved: bool) -> Result<String> {
        let (source, Function { parent, shape, .. }) = self.locate()?;
        let opening = parent.map(|lines| impl_opening(&source, *lines.start()));
        let margin = if opening.is_some() { "    " } else { "" };
        let visibility = if opening.is_some_and(is_of_a_trait) { "" } else { "pub " };
        let blank = format!("{{\n{margin}    todo!()\n{margin}}}");
        let body = if solved { &source[shape.body] } else { &blank };
        let function =
            format!("{margin}{visibility}{} {body}\n", &source[shape.signature]);
        Ok(opening
            .map_or(function.clone(), |opening| format!("{opening}\n{function}}}\n")))
    }

    /// The book's file without the function, and the visibility with which it has to be
    /// imported again, unless it is a method. The other lines keep their numbers.
    pub fn cut_from(&self, text: &str) -> Result<(String, Option<String>)> {
        let (source, Function { lines, parent, shape }) = self.locate()?;
        let import = parent.is_none().then_some(shape.visibility);
        let whole =
            parent.filter(|lines| is_of_a_trait(impl_opening(&source, *lines.start())));
        let gone = whole.unwrap_or(lines);
        let kept = (1..)
            .zip(text.lines())
            .map(|(n, line)| if gone.contains(&n) { "" } else { line });
        Ok((kept.flat_map(|line| [line, "\n"]).collect(), import))
    }
}

fn folder(root: &Path, chapter: usize) -> PathBuf {
    root.join("crates/exercises/src/stages")
        .join(CHAPTERS[chapter - 1].replace('-', "_"))
}

/// The line that opens the `impl` which starts, comments and all, at line `start`.
fn impl_opening(source: &str, start: usize) -> &str {
    let opens = |line: &&str| line.ends_with('{') && !line.starts_with("//");
    source.lines().skip(start - 1).find(opens).unwrap_or_default()
}

fn is_of_a_trait(opening: &str) -> bool {
    opening.contains(" for ")
}
