//! Proving that every starter compiles and fails, and that every solution passes.

use anyhow::{Context, Result, bail, ensure};

use crate::book::{Book, Exercise};
use crate::folder::Folder;
use crate::judge::{self, Verdict};
use crate::text;

pub fn verify(book: &Book) -> Result<()> {
    let starters = verdicts(book, "starters", Exercise::starter)?;
    let solutions = verdicts(book, "solutions", Exercise::solution)?;
    for ((exercise, starter), solution) in
        book.exercises.iter().zip(starters).zip(solutions)
    {
        let name = &exercise.name;
        let first =
            starter.failure.with_context(|| format!("the starter of {name} passes"))?;
        if let Some(failure) = solution.failure {
            bail!(
                "the solution of {name} fails \"{}\":\n{}",
                failure.check,
                failure.explanation
            );
        }
        ensure!(
            exercise.task()?.contains(&exercise.file()),
            "the task of {name} does not name its file"
        );
        ensure!(exercise.hints()?.len() == 3, "{name} needs three hints");
        let count = solution.passed.len();
        println!(
            "{name}: the solution passes {count} checks, the starter fails \"{}\"",
            first.check
        );
    }
    println!("{} exercises verified", book.exercises.len());
    Ok(())
}

/// Lays out a learner's folder with `code` in every file, and checks it all.
fn verdicts(
    book: &Book,
    kind: &str,
    code: fn(&Exercise) -> Result<String>,
) -> Result<Vec<Verdict>> {
    let folder = Folder::create(book, &book.root.join("target/study").join(kind))?;
    for exercise in &book.exercises {
        let code = code(exercise)?;
        if let Some(word) = exercise.trespass(&code) {
            bail!("{} uses `{word}`, which it puts off limits", exercise.name);
        }
        text::write(&folder.path(exercise), &code)?;
    }
    // Both kinds share one build of the chapters, away from the lock of an outer Cargo.
    let options = ["--target-dir=../build"];
    let all: Vec<_> = book.exercises.iter().collect();
    let programs = judge::build(&folder, &all, &options)?;
    let verdicts = all.iter().map(|exercise| {
        let program = programs.get(&exercise.name);
        let missing = || format!("{} does not compile among the {kind}", exercise.name);
        judge::run_checks(exercise, program.with_context(missing)?)
    });
    verdicts.collect()
}
