//! The commands that a learner uses, and what they print.

use std::fs::{self, File};
use std::path::Path;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use crate::book::{Book, CHAPTERS, Exercise};
use crate::folder::Folder;
use crate::progress::Status;
use crate::{judge, text};

const ALL_SOLVED: &str = "Every exercise is solved.";

pub fn init(book: &Book, dir: &Path) -> Result<()> {
    let folder = Folder::create(book, dir)?;
    let mut added = 0;
    for exercise in &book.exercises {
        added +=
            usize::from(text::write_new(&folder.path(exercise), &exercise.starter()?)?);
    }
    let kept = book.exercises.len() - added;
    println!(
        "Exercises added: {added}. Already there, and left alone: {kept}. Next:\n"
    );
    println!("    cd \"{}\"\n    cargo study watch", dir.display());
    Ok(())
}

/// The book, and the folder that the learner is working in.
pub struct Desk<'a> {
    book: &'a Book,
    folder: Folder,
}

impl<'a> Desk<'a> {
    pub fn open(book: &'a Book) -> Result<Self> {
        Ok(Self { book, folder: Folder::current(book)? })
    }

    fn unsolved(&self) -> impl Iterator<Item = &'a Exercise> {
        self.book.exercises.iter().filter(|e| self.folder.status(e) != Status::Solved)
    }

    /// The named exercise, or the first unsolved. If none is left, it says so.
    fn choose(&self, name: Option<&str>) -> Result<Option<&'a Exercise>> {
        let named = name.map(|name| self.book.exercise(name)).transpose()?;
        let chosen = named.or_else(|| self.unsolved().next());
        if chosen.is_none() {
            println!("{ALL_SOLVED}");
        }
        Ok(chosen)
    }

    pub fn list(&self) {
        let mut table = String::new();
        for chapter in self.book.exercises.chunk_by(|a, b| a.chapter == b.chapter) {
            let number = chapter[0].chapter;
            table += &format!("Chapter {number}: {}\n", CHAPTERS[number - 1]);
            for exercise @ Exercise { name, summary, .. } in chapter {
                let status = match self.folder.status(exercise) {
                    Status::Solved => "solved",
                    Status::Changed => "changed",
                    Status::Started => "started",
                    Status::Untouched => "to do",
                    Status::Missing => "missing",
                };
                table += &format!("  {status:<8} {name:<17} {summary}\n");
            }
        }
        let all = self.book.exercises.len();
        println!("{table}\n{} of {all} solved", all - self.unsolved().count());
    }

    pub fn task(&self, name: Option<&str>) -> Result<()> {
        self.choose(name)?.map_or(Ok(()), show_task)
    }

    /// Shows the hints that have been seen, and one more.
    pub fn hint(&self, name: Option<&str>) -> Result<()> {
        let Some(exercise) = self.choose(name)? else { return Ok(()) };
        let (name, hints) = (&exercise.name, exercise.hints()?);
        let seen = self.folder.hints_seen(exercise).saturating_add(1).min(hints.len());
        self.folder.note_hints(exercise, seen)?;
        for (i, hint) in hints[..seen].iter().enumerate() {
            println!("Hint {} of {} for {name}:\n{hint}\n", i + 1, hints.len());
        }
        if seen == hints.len() {
            println!(
                "There are no more. `cargo study solution {name}` shows an answer."
            );
        }
        Ok(())
    }

    pub fn check(&self, name: Option<&str>) -> Result<bool> {
        self.choose(name)?.map_or(Ok(true), |exercise| self.attempt(exercise))
    }

    /// Checks one exercise, and then whichever is saved. With a name, only that one.
    pub fn watch(&self, name: Option<&str>) -> Result<()> {
        let mut due = self.choose(name)?;
        let watched: Vec<_> = match name {
            Some(_) => due.into_iter().collect(),
            None => self.book.exercises.iter().collect(),
        };
        let read = |exercise: &&Exercise| fs::read(self.folder.path(exercise)).ok();
        let mut known: Vec<_> = watched.iter().map(read).collect();
        loop {
            if let Some(exercise) = due {
                if let Err(error) = self.attempt(exercise) {
                    println!("error: {error:#}");
                }
                println!(
                    "\nWaiting for you to save. Ctrl-C stops.\n{}",
                    "-".repeat(72)
                );
            }
            thread::sleep(Duration::from_millis(100));
            let changed = (0..watched.len()).find(|&i| read(&watched[i]) != known[i]);
            due = changed.map(|i| {
                // Some editors empty or remove a file on the way to saving it.
                thread::sleep(Duration::from_millis(50));
                known[i] = read(&watched[i]);
                watched[i]
            });
        }
    }

    /// Checks an exercise, says how it went, and records that.
    fn attempt(&self, exercise: &Exercise) -> Result<bool> {
        let (name, work) = (&exercise.name, self.folder.work(exercise)?);
        if self.folder.status(exercise) == Status::Untouched {
            show_task(exercise)?;
        }
        println!("Checking {}", exercise.file());
        if !self.passes(exercise, &work)? {
            self.folder.note_failure(exercise)?;
            println!("\n{name} is not solved yet. For a hint: cargo study hint {name}");
            return Ok(false);
        }
        // If it was saved again meanwhile, we cannot tell which text was compiled.
        if self.folder.work(exercise)? == work {
            self.folder.note_pass(exercise, &work)?;
        }
        println!("\n{name} is solved. To compare: cargo study solution {name}");
        let from_here = self.unsolved().find(|next| next.chapter >= exercise.chapter);
        match from_here.or_else(|| self.unsolved().next()) {
            Some(next) => println!("Next is {}, in {}.", next.name, next.file()),
            None => println!("{ALL_SOLVED}"),
        }
        Ok(true)
    }

    fn passes(&self, exercise: &Exercise, work: &str) -> Result<bool> {
        if let Some(word) = exercise.trespass(work) {
            println!(
                "\n`{word}` is off limits here: it would do the exercise for you."
            );
            return Ok(false);
        }
        // Cargo goes by dates, and would overlook a file restored from an older copy.
        let main =
            self.folder.root.join(format!(".study/checks/{}/main.rs", exercise.name));
        File::options().write(true).open(main)?.set_modified(SystemTime::now())?;
        let programs = judge::build(&self.folder, &[exercise], &[])?;
        let Some(program) = programs.get(&exercise.name) else {
            println!("\nIt does not compile. Start with the first error above.");
            return Ok(false);
        };
        let verdict = judge::run_checks(exercise, program)?;
        verdict.passed.iter().for_each(|check| println!("  ok      {check}"));
        if let Some(failure) = &verdict.failure {
            println!("  FAILED  {}\n\n{}", failure.check, failure.explanation);
        }
        Ok(verdict.failure.is_none())
    }
}

fn show_task(exercise: &Exercise) -> Result<()> {
    let task = exercise.task()?;
    println!("{}: {}\n\n{task}", exercise.name, exercise.summary);
    Ok(())
}
