//! Running Python on the learner's model: a file, a chapter's puzzle, or the whole book.

use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, bail};
use course::{CHAPTERS, text};

use crate::commands::Desk;
use crate::exercise::Kind;
use crate::progress::Status;
use crate::{compiler, judge, model};

/// What a Rust program exits with when it panics.
const PANICKED: i32 = 101;

impl Desk<'_> {
    /// Builds the interpreter on the learner's solved stages, and gives the program's path.
    fn runner(&self) -> Result<PathBuf> {
        let _lock = self.folder.lock()?;
        model::splice(self.book, &self.folder, &self.folder.solved_stages(self.book))?;
        eprintln!("Building the interpreter on your model.");
        let mut build = compiler::runner(&self.folder)?;
        match build.programs.remove("runner") {
            Some(program) => Ok(program),
            None => bail!("{}", build.first_error(self.book, &self.folder)?),
        }
    }

    /// Checks again each stage that has been edited since it passed, so that it counts.
    fn catch_up(&self) -> Result<()> {
        for stage in self.book.of_kind(Kind::Stage) {
            let (name, status) = (&stage.name, self.folder.status(stage));
            if status == Status::Started
                || status == Status::Changed && !self.passes_quietly(stage)?
            {
                eprintln!(
                    "{name} is not solved, so the book's is used. See `cargo study build {name}`."
                );
            }
        }
        Ok(())
    }

    fn share(&self) -> String {
        let own = self.folder.solved_stages(self.book).len();
        format!(
            "{own} of the course's {} functions",
            self.book.of_kind(Kind::Stage).count()
        )
    }

    /// `cargo study run FILE`.
    pub fn run(&self, file: &str) -> Result<ExitCode> {
        fs::read(file).with_context(|| format!("cannot read {file}"))?;
        self.catch_up()?;
        let status = Command::new(self.runner()?).args(["run", file]).status()?;
        let code = status.code().filter(|&code| code != PANICKED);
        if code.is_none() {
            eprintln!(
                "The model itself failed ({status}). One of your functions may be the cause."
            );
        }
        eprintln!("That ran on your model: {} were yours.", self.share());
        Ok(ExitCode::from(code.unwrap_or(1) as u8))
    }

    /// Ends a chapter by running the program that it began with.
    pub fn run_puzzle(&self, chapter: usize) -> Result<()> {
        let package = CHAPTERS[chapter - 1];
        let file = self.book.root.join(format!("src/{package}/puzzle.py"));
        let recording =
            self.book.root.join(format!("tests/cpython/outputs/{package}/puzzle.txt"));
        let recording = text::read(&recording)?;
        let expected = recording.split_once('\n').map_or("", |(_, printed)| printed);
        println!("\nHere is the puzzle that chapter {chapter} began with.\n");
        println!("{}", indented(&text::read(&file)?));
        let (_, printed) =
            judge::watched(Command::new(self.runner()?).arg("run").arg(file), false)?;
        println!("With {} yours, it prints\n\n{}", self.share(), indented(&printed));
        if printed == expected {
            println!("So does CPython.");
        } else {
            println!("But CPython prints\n\n{}", indented(expected));
            println!(
                "One of your functions has a fault that its checks missed, or a `println!`."
            );
        }
        let unsolved =
            self.unsolved(Kind::Stage).filter(|stage| stage.chapter == chapter);
        let names: Vec<_> = unsolved.map(|stage| &*stage.name).collect();
        if !names.is_empty() {
            println!(
                "In this chapter, these are still the book's: {}.",
                names.join(", ")
            );
        }
        Ok(())
    }

    /// `cargo study serve`, which follows the learner as they solve more stages.
    pub fn serve(&self, options: &[&str]) -> Result<ExitCode> {
        self.catch_up()?;
        let place = self.folder.root.join(model::PLACE);
        let shown = place.join("served");
        let solved = || {
            let stages = self.folder.solved_stages(self.book).into_iter();
            stages.map(|stage| self.folder.work(stage).ok()).collect::<Vec<_>>()
        };
        let publish = || -> Result<()> {
            let runner = self.runner()?;
            let new = shown.join("new");
            text::write(
                &shown.join("listings.json"),
                &text::read(&place.join("listings.json"))?,
            )?;
            // A program that is running cannot be written over, but it can be replaced.
            fs::copy(runner, &new)?;
            fs::rename(
                new,
                shown.join("runner").with_extension(env::consts::EXE_EXTENSION),
            )?;
            println!("Serving your model: {} are yours.", self.share());
            Ok(())
        };
        let mut published = solved();
        publish()?;
        let mut server = Command::new("cargo")
            .current_dir(&self.book.root)
            .args(["run", "--package", "xtask", "--", "serve", "--model"])
            .arg(&shown)
            .args(options)
            .stdin(Stdio::null())
            .spawn()
            .context("cannot start cargo")?;
        while server.try_wait()?.is_none() {
            thread::sleep(Duration::from_millis(500));
            if solved() != published {
                published = solved();
                publish().unwrap_or_else(|error| eprintln!("error: {error:#}"));
            }
        }
        Ok(ExitCode::from(2))
    }
}

fn indented(text: &str) -> String {
    text.lines()
        .map(|line| format!("    {line}").trim_end().to_owned() + "\n")
        .collect()
}
