//! Proving that every starter compiles and fails, and that every solution passes.

use anyhow::{Context, Result, bail, ensure};
use course::{Cure, text};

use crate::book::Book;
use crate::exercise::{Exercise, Kind};
use crate::folder::Folder;
use crate::judge::{self, Verdict};
use crate::{compiler, model};

/// Verifies everything, or only `cures`, `warm-ups`, `exercises`, `stages`, the stages of
/// one chapter, or whatever has a name.
pub fn verify(book: &Book, only: Option<&str>) -> Result<()> {
    match only {
        Some("cures") => return cures(book),
        None => cures(book)?,
        Some(_) => {}
    }
    let is_wanted = |e: &&Exercise| {
        let chapter = e.stage().map(|stage| stage.package());
        only.is_none()
            || [Some(&*e.name), Some(&*format!("{}s", e.kind)), chapter].contains(&only)
    };
    ensure!(
        book.all.iter().any(|e| is_wanted(&e)),
        "nothing is called `{}`",
        only.unwrap_or("")
    );
    let folders = [
        lay_out(book, "starters", Exercise::starter)?,
        lay_out(book, "solutions", Exercise::solution)?,
    ];
    let mut totals = String::new();
    for kind in [Kind::WarmUp, Kind::Exercise, Kind::Stage] {
        let wanted: Vec<_> = book.of_kind(kind).filter(is_wanted).collect();
        // Stages share a crate, so each blank has to be tried alone.
        let alone = if kind == Kind::Stage { 1 } else { usize::MAX };
        let starters =
            wanted.chunks(alone).map(|some| verdicts(book, &folders[0], some));
        let starters = starters.collect::<Result<Vec<_>>>()?.into_iter().flatten();
        let groups =
            wanted.chunk_by(|a, b| kind != Kind::Stage || a.chapter == b.chapter);
        let solutions = groups.map(|some| verdicts(book, &folders[1], some));
        let solutions = solutions.collect::<Result<Vec<_>>>()?.into_iter().flatten();
        for ((exercise, starter), solution) in
            wanted.iter().zip(starters).zip(solutions)
        {
            compare(exercise, starter, solution)?;
        }
        if !wanted.is_empty() {
            totals += &format!("{} {kind}s verified\n", wanted.len());
        }
    }
    print!("{totals}");
    Ok(())
}

/// Makes each cure's mistake in an exercise, and sees that the cure is what is offered.
fn cures(book: &Book) -> Result<()> {
    let folder = lay_out(book, "starters", Exercise::starter)?;
    let exercise = book.exercise("cached-property")?;
    let (_lock, cures) = (folder.lock()?, Cure::all(&book.root)?);
    for Cure { mistake, cure, .. } in &cures {
        let probe = format!(
            "fn probe(obj: &PyObject) -> PyResult<()> {{\n{mistake}\nOk(())\n}}"
        );
        text::write(&folder.path(exercise), &(exercise.solution()? + &probe))?;
        let said =
            compiler::checks(&folder, &[exercise])?.first_error(book, &folder)?;
        ensure!(said.contains(cure), "`{mistake}` does not get its cure:\n{said}");
    }
    println!("{} cures verified", cures.len());
    Ok(())
}

fn compare(exercise: &Exercise, starter: Verdict, solution: Verdict) -> Result<()> {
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
    let names_file =
        exercise.kind == Kind::Stage || exercise.task()?.contains(&exercise.file());
    ensure!(names_file, "the task of {name} does not name its file");
    ensure!(exercise.hints()?.len() == 3, "{name} needs three hints");
    let count = solution.passed.len();
    println!(
        "{name}: the solution passes {count} checks, the starter fails \"{}\"",
        first.check
    );
    Ok(())
}

/// Lays out a learner's folder with `code` in every file.
fn lay_out(
    book: &Book,
    name: &str,
    code: fn(&Exercise) -> Result<String>,
) -> Result<Folder> {
    let mut folder = Folder::create(book, &book.root.join("target/study").join(name))?;
    // Away from the lock of an outer Cargo.
    folder.build_directory = Some("build");
    for exercise in &book.all {
        let code = code(exercise)?;
        if let Some(word) = exercise.trespass(&code) {
            bail!("{} uses `{word}`, which it puts off limits", exercise.name);
        }
        text::write(&folder.path(exercise), &code)?;
    }
    Ok(folder)
}

/// Checks some exercises, or some stages of one chapter, as they stand in `folder`.
fn verdicts(book: &Book, folder: &Folder, some: &[&Exercise]) -> Result<Vec<Verdict>> {
    let _lock = folder.lock()?;
    model::splice(book, folder, some)?;
    let build = compiler::checks(folder, some)?;
    let verdict = |exercise: &&Exercise| match build.programs.get(&exercise.name) {
        Some(program) => judge::run_checks(folder, exercise, program),
        None => bail!(
            "{} in {}:\n{}",
            exercise.name,
            folder.root.display(),
            build.first_error(book, folder)?
        ),
    };
    some.iter().map(verdict).collect()
}
