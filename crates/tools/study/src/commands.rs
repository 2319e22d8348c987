//! The commands that a learner uses, and what they print.

use std::fs::{self, File};
use std::path::Path;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use course::{CHAPTERS, text};

use crate::book::Book;
use crate::exercise::{Exercise, Kind};
use crate::folder::Folder;
use crate::progress::Status;
use crate::{compiler, judge, model};

pub fn init(book: &Book, dir: &Path) -> Result<()> {
    let folder = Folder::create(book, dir)?;
    let mut added = 0;
    for exercise in book.of_kind(Kind::Exercise) {
        added +=
            usize::from(text::write_new(&folder.path(exercise), &exercise.starter()?)?);
    }
    let kept = book.of_kind(Kind::Exercise).count() - added;
    println!(
        "Exercises added: {added}. Already there, and left alone: {kept}. Next:\n"
    );
    println!("    cd \"{}\"", dir.display());
    println!(
        "    cargo study build    # to write the model yourself, a function at a time"
    );
    println!("    cargo study watch    # or to do the exercises, checked as you save");
    Ok(())
}

/// The book, and the folder that the learner is working in.
pub struct Desk<'a> {
    pub book: &'a Book,
    pub folder: Folder,
}

impl<'a> Desk<'a> {
    pub fn open(book: &'a Book) -> Result<Self> {
        Ok(Self { book, folder: Folder::current(book)? })
    }

    pub fn unsolved(&self, kind: Kind) -> impl Iterator<Item = &'a Exercise> {
        self.book.of_kind(kind).filter(|e| self.folder.status(e) != Status::Solved)
    }

    /// The first of its kind that is unsolved, from where the learner has got to.
    fn next(&self, kind: Kind) -> Option<&'a Exercise> {
        let last = self.folder.last_tried(self.book).filter(|last| last.kind == kind);
        let is_before = |e: &&Exercise| last.is_some_and(|last| last.name != e.name);
        let mut onward = self.book.of_kind(kind).skip_while(is_before);
        let next = onward.find(|e| self.folder.status(e) != Status::Solved);
        next.filter(|_| kind != Kind::Exercise).or_else(|| self.unsolved(kind).next())
    }

    /// The named one, or else the next of this kind, or of the kind that was last tried. If
    /// none is left, it says so.
    fn choose(
        &self,
        name: Option<&str>,
        kind: Option<Kind>,
    ) -> Result<Option<&'a Exercise>> {
        let named = name.map(|name| self.book.exercise(name)).transpose()?;
        let last = || self.folder.last_tried(self.book).map(|last| last.kind);
        let kind = kind.or_else(last).unwrap_or(Kind::Exercise);
        let chosen = named.or_else(|| self.next(kind));
        if chosen.is_none() {
            println!("Every {kind} is solved.");
        }
        Ok(chosen)
    }

    pub fn list(&self) {
        let heading = |e: &Exercise| match e.kind {
            Kind::WarmUp => "Meeting 0".to_owned(),
            _ => format!("Chapter {}: {}", e.chapter, CHAPTERS[e.chapter - 1]),
        };
        let lists = [
            (Kind::WarmUp, "WARM-UPS", "warm-ups "),
            (Kind::Exercise, "EXERCISES", ""),
            (Kind::Stage, "STAGES", "stages "),
        ];
        for (kind, title, unit) in lists {
            println!("{title}");
            let all: Vec<_> = self.book.of_kind(kind).collect();
            for chapter in all.chunk_by(|a, b| heading(a) == heading(b)) {
                println!("{}", heading(chapter[0]));
                for exercise @ Exercise { name, summary, .. } in chapter {
                    println!(
                        "  {:<8} {name:<22} {summary}",
                        self.folder.status(exercise)
                    );
                }
            }
            let solved = all.len() - self.unsolved(kind).count();
            println!("\n{solved} of {} {unit}solved\n", all.len());
        }
    }

    pub fn task(&self, name: Option<&str>) -> Result<()> {
        self.choose(name, None)?.map_or(Ok(()), show_task)
    }

    /// Shows the hints that have been seen, and one more.
    pub fn hint(&self, name: Option<&str>) -> Result<()> {
        let Some(exercise) = self.choose(name, None)? else { return Ok(()) };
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

    pub fn check(&self, name: Option<&str>, kind: Option<Kind>) -> Result<bool> {
        self.choose(name, kind)?.map_or(Ok(true), |exercise| self.attempt(exercise))
    }

    /// Checks one exercise, and then whichever is saved. With a name, only that one.
    pub fn watch(&self, name: Option<&str>) -> Result<()> {
        let mut due = self.choose(name, None)?;
        let watched: Vec<_> = match name {
            Some(_) => due.into_iter().collect(),
            None => self.book.all.iter().collect(),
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
    pub fn attempt(&self, exercise: &Exercise) -> Result<bool> {
        let (name, work) = (&exercise.name, self.folder.work(exercise)?);
        if self.folder.status(exercise) == Status::Untouched {
            show_task(exercise)?;
        }
        self.folder.note_try(exercise)?;
        println!("Checking {}", exercise.file());
        let (passed, account) = self.judge(exercise, &work)?;
        println!("{account}");
        if !passed {
            self.folder.note_failure(exercise)?;
            println!("\n{name} is not solved yet. For a hint: cargo study hint {name}");
            return Ok(false);
        }
        // If it was saved again meanwhile, we cannot tell which text was compiled.
        if self.folder.work(exercise)? == work {
            self.folder.note_pass(exercise, &work)?;
        }
        println!("\n{name} is solved. To compare: cargo study solution {name}");
        let kind = exercise.kind;
        let last_of_chapter =
            self.book.of_kind(kind).filter(|e| e.chapter == exercise.chapter).last();
        let ends_chapter = last_of_chapter.is_some_and(|last| last.name == *name)
            || self.unsolved(kind).all(|left| left.chapter != exercise.chapter);
        if kind == Kind::Stage && ends_chapter {
            self.run_puzzle(exercise.chapter)?;
        }
        let from_here =
            self.unsolved(kind).find(|next| next.chapter >= exercise.chapter);
        match from_here.filter(|_| kind == Kind::Exercise).or_else(|| self.next(kind)) {
            Some(next) => println!("Next is {}, in {}.", next.name, next.file()),
            None => println!("Every {kind} is solved."),
        }
        Ok(true)
    }

    /// The same, with nothing said.
    pub fn passes_quietly(&self, exercise: &Exercise) -> Result<bool> {
        let work = self.folder.work(exercise)?;
        let (passed, _) = self.judge(exercise, &work)?;
        if passed {
            self.folder.note_pass(exercise, &work)?;
        }
        Ok(passed)
    }

    /// Whether `work` passes, and what to say of it.
    fn judge(&self, exercise: &Exercise, work: &str) -> Result<(bool, String)> {
        if let Some(word) = exercise.trespass(work) {
            return Ok((
                false,
                format!(
                    "\n`{word}` is off limits here: it would do the exercise for you."
                ),
            ));
        }
        let _lock = self.folder.lock()?;
        if exercise.kind == Kind::Stage {
            let mut own = self.folder.solved_stages(self.book);
            own.push(exercise);
            model::splice(self.book, &self.folder, &own)?;
        } else {
            // Cargo goes by dates, and would overlook a file restored from an older copy.
            let main = self
                .folder
                .root
                .join(format!(".study/checks/{}/main.rs", exercise.name));
            File::options().write(true).open(main)?.set_modified(SystemTime::now())?;
        }
        let build = compiler::checks(&self.folder, &[exercise])?;
        let Some(program) = build.programs.get(&exercise.name) else {
            return Ok((
                false,
                format!("\n{}", build.first_error(self.book, &self.folder)?),
            ));
        };
        let verdict = judge::run_checks(&self.folder, exercise, program)?;
        let mut lines: Vec<_> =
            verdict.passed.iter().map(|check| format!("  ok      {check}")).collect();
        if let Some(failure) = &verdict.failure {
            lines.push(format!(
                "  FAILED  {}\n\n{}",
                failure.check, failure.explanation
            ));
        }
        Ok((verdict.failure.is_none(), lines.join("\n")))
    }
}

fn show_task(exercise: &Exercise) -> Result<()> {
    let task = exercise.task()?;
    println!("{}: {}\n\n{task}", exercise.name, exercise.summary);
    Ok(())
}
