//! Making a folder, and opening one that was made long ago or somewhere else.

use super::*;

/// Unpacks `version-1.txt`, a folder as the first release left it. Never regenerate it.
fn version_1(name: &str) -> PathBuf {
    let dir = scratch(name);
    let sample = include_str!("version-1.txt").replace("\r\n", "\n");
    for entry in sample.split("==== ").skip(1) {
        let (path, text) = entry.split_once('\n').unwrap();
        fs::create_dir_all(dir.join(path).parent().unwrap()).unwrap();
        fs::write(dir.join(path), text).unwrap();
    }
    dir
}

#[test]
fn a_version_1_folder_opens_with_its_progress_after_the_book_has_moved() {
    let dir = version_1("version 1");
    let work = read(dir.join(LEAK));
    let cargo = |args: &[&str]| Outcome::of(Command::new("cargo").args(args), &dir);
    cargo(&["study", "list"]).says(2, "no longer at").says(2, "cargo study init");
    study(book(), &["init", dir.to_str().unwrap()]).says(0, "left alone: 1");
    cargo(&["study", "list"]).says(0, "solved   find-the-leak");
    study(&dir, &["hint", "safe-swap"]).says(0, "Hint 2 of 3");
    study(&dir, &["check", "find-the-leak"]).says(0, "is solved");
    study(&dir, &["build"]).says(1, "slim_int is not solved");
    assert_eq!(read(dir.join(LEAK)), work);
    assert!(!dir.join("Cargo.toml.old-1").exists());
}

#[test]
fn a_folder_gains_the_chapters_that_it_lacks() {
    let dir = learner("fewer chapters");
    let later = ["model/12-specialisation", ".study/model/specialisation/src"];
    later.iter().for_each(|path| fs::remove_dir_all(dir.join(path)).unwrap());
    study(&dir, &["list"]).says(0, "solved");
    assert!(later.iter().all(|path| dir.join(path).exists()));
}

#[test]
fn a_newer_format_is_left_alone() {
    let dir = version_1("newer");
    fs::write(dir.join(".study/version"), "2\n").unwrap();
    study(&dir, &["init", "."]).says(2, "Update the book");
    assert!(!dir.join("03-metres.rs").exists() && !dir.join(".study/checks").exists());
}

#[test]
fn an_edited_manifest_is_kept() {
    let dir = version_1("manifest");
    let edit = || {
        let edited = read(dir.join("Cargo.toml")) + "# mine\n";
        fs::write(dir.join("Cargo.toml"), &edited).unwrap();
        edited
    };
    let first = edit();
    study(&dir, &["list"]).says(0, "Cargo.toml.old-1");
    assert_eq!(read(dir.join("Cargo.toml.old-1")), first);
    let second = edit();
    study(&dir, &["list"]).says(0, "missing  metres");
    assert_eq!(read(dir.join("Cargo.toml")), second);
}

#[test]
fn a_second_init_adds_only_what_is_missing() {
    let dir = learner("again");
    fs::write(dir.join(LEAK), "mine").unwrap();
    fs::remove_file(dir.join("03-metres.rs")).unwrap();
    study(&dir, &["check", "metres"]).says(2, "cargo study init .");
    study(&dir, &["init", "."]).says(0, "added: 1.");
    assert_eq!(read(dir.join(LEAK)), "mine");
    study(&dir, &["list"]).says(0, "started  find-the-leak").says(0, "to do    metres");
}

#[test]
fn init_refuses_somebody_elses_place() {
    let dir = scratch("taken");
    fs::write(dir.join("Cargo.toml"), "theirs").unwrap();
    study(&dir, &["init", "."]).says(2, "has a Cargo.toml of its own");
    study(&dir, &["init", "Cargo.toml"]).says(2, "is a file");
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 1);
    assert_eq!(read(dir.join("Cargo.toml")), "theirs");
}

#[test]
fn every_exercise_that_has_a_task_is_offered() {
    let offered = exercises();
    for entry in fs::read_dir(book().join("crates/exercises/src")).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().to_string_lossy().replace('_', "-");
        if entry.path().join("task.md").exists() {
            assert!(offered.contains(&name), "{name} has no row in exercises.tsv");
        }
    }
}
