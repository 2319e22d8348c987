//! `cargo study`, used as a learner uses it.

mod building;
mod checking;
mod folders;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const LEAK: &str = "01-find-the-leak.rs";

fn book() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap()
}

/// The name of every exercise.
fn exercises() -> Vec<String> {
    let table = read(book().join("crates/exercises/exercises.tsv"));
    table.lines().map(|row| row.split('\t').next().unwrap().into()).collect()
}

/// One build of the chapters serves every test, and lasts from run to run.
fn in_folder<'a>(command: &'a mut Command, dir: &Path) -> &'a mut Command {
    let build = Path::new(env!("CARGO_TARGET_TMPDIR")).join("study-build");
    command.current_dir(dir).env("CARGO_TARGET_DIR", build)
}

/// The exit code of a command, and all that it printed.
struct Outcome(Option<i32>, String);

impl Outcome {
    fn of(command: &mut Command, dir: &Path) -> Self {
        let output = in_folder(command, dir).output().unwrap();
        let printed = [output.stderr, output.stdout].concat();
        Self(output.status.code(), String::from_utf8_lossy(&printed).into())
    }

    #[track_caller]
    fn says(self, code: i32, part: &str) -> Self {
        assert!(
            self.0 == Some(code) && self.1.contains(part),
            "{:?}\n{}",
            self.0,
            self.1
        );
        self
    }
}

fn tool() -> Command {
    Command::new(env!("CARGO_BIN_EXE_study"))
}

fn study(dir: &Path, args: &[&str]) -> Outcome {
    Outcome::of(tool().args(args), dir)
}

/// An empty folder, with a space in its name.
fn scratch(name: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("study {name}"));
    if dir.exists() {
        fs::remove_dir_all(&dir).unwrap();
    }
    fs::create_dir_all(&dir).unwrap();
    dir
}

fn learner(name: &str) -> PathBuf {
    let dir = scratch(name);
    let added = format!("added: {}.", exercises().len());
    study(book(), &["init", dir.to_str().unwrap()]).says(0, &added);
    dir
}

fn read(path: PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn every_starter_fails_and_every_solution_passes() {
    let outcome = study(book(), &["verify", "exercises"]).says(0, "");
    let total = format!("{} exercises verified", exercises().len());
    assert_eq!(outcome.1.lines().last(), Some(&*total));
}

#[test]
fn the_page_and_the_linted_crate_have_every_exercise() {
    let page = read(book().join("src/study/exercises.md")).replace("\r\n", "\n");
    let modules = read(book().join("crates/exercises/src/lib.rs"));
    for name in exercises() {
        let module = name.replace('-', "_");
        let task = format!("../../crates/exercises/src/{module}/task.md");
        assert!(
            page.contains(&format!("### {name}\n\n{{{{#include {task}}}}}")),
            "{name}"
        );
        assert!(modules.contains(&format!("mod {module} {{")), "{name}");
    }
}

#[test]
fn a_mistake_gets_a_suggestion() {
    let dir = learner("mistakes");
    study(&dir, &["check", "meters"]).says(2, "Did you mean `metres`?");
    study(&dir, &["hint", "c3"]).says(2, "Did you mean `c3-merge`?");
    study(&dir, &["chekc"]).says(2, "Did you mean `check`?");
    assert!(!study(&dir, &["task", "zzz"]).says(2, "no exercise").1.contains("mean"));
    study(book(), &["list"]).says(2, "cargo study init");
}

#[test]
fn hints_come_one_at_a_time_and_a_solution_is_only_shown() {
    let dir = learner("hints");
    let before = read(dir.join(LEAK));
    assert!(
        !study(&dir, &["hint"]).says(0, "Hint 1 of 3 for find").1.contains("Hint 2")
    );
    study(&dir, &["hint"]).says(0, "Hint 2 of 3");
    study(&dir, &["hint"]).says(0, "no more");
    study(&dir, &["hint"]).says(0, "no more");
    assert!(!study(&dir, &["hint", "metres"]).says(0, "Hint 1").1.contains("Hint 2"));
    study(&dir, &["solution", "find-the-leak"]).says(0, "release(total)");
    assert_eq!(read(dir.join(LEAK)), before);
    assert!(!before.contains("release(total)") && !before.contains("#[cfg"));
}
