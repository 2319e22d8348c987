//! Verdicts and progress.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use super::*;

fn solution(dir: &Path) -> String {
    study(dir, &["solution", "find-the-leak"]).1
}

/// Checks a first exercise whose `sum` begins with `statement`.
fn check_with(dir: &Path, statement: &str, seconds: &str) -> Outcome {
    let code =
        solution(dir).replace("let mut total", &format!("{statement} let mut total"));
    fs::write(dir.join(LEAK), code).unwrap();
    Outcome::of(tool().arg("check").env("STUDY_TIMEOUT", seconds), dir)
}

#[test]
fn an_exercise_is_solved_only_while_its_file_passes() {
    let dir = learner("progress");
    let solved = |count| format!("\n{count} of {} solved", exercises().len());
    let starter = read(dir.join(LEAK));
    fs::write(dir.join("01-safe-swap.rs"), "this is not Rust").unwrap();
    let from_windows = format!("\u{feff}{}", solution(&dir).replace('\n', "\r\n"));
    fs::write(dir.join(LEAK), from_windows).unwrap();
    study(&dir, &["check"]).says(0, "Next is safe-swap");
    study(&dir, &["check"]).says(1, "does not compile");
    fs::write(dir.join(LEAK), solution(&dir)).unwrap();
    study(&dir, &["list"]).says(0, &solved(1));

    // A file that comes back from a backup keeps its old date.
    fs::write(dir.join(LEAK), starter).unwrap();
    let file = fs::File::options().write(true).open(dir.join(LEAK)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    study(&dir, &["list"]).says(0, "changed  find-the-leak").says(0, &solved(0));
    study(&dir, &["check"]).says(1, "left 3 int(s) alive");
}

#[test]
fn an_endless_loop_is_stopped_and_its_output_cut_short() {
    let endless = "while list.items().is_empty() { println!(\"again\"); }";
    let outcome = check_with(&learner("loop"), endless, "1").says(1, "never ends");
    assert!(outcome.1.len() < 10_000);
}

#[test]
fn a_crash_or_an_early_exit_is_a_failure() {
    let dir = learner("crash");
    check_with(&dir, "std::process::abort();", "60").says(1, "crashed");
    check_with(&dir, "std::process::exit(0);", "60").says(1, "crashed");
    check_with(&dir, "sum(list);", "60").says(1, "calling itself");
    check_with(&dir, "todo!();", "60").says(1, "panicked at 01-find-the-leak.rs:");
}

#[test]
fn the_books_own_answer_may_not_be_called() {
    let dir = learner("limits");
    fs::write(dir.join("05-c3-merge.rs"), "use classes::linearize as mine;").unwrap();
    study(&dir, &["check", "c3-merge"]).says(1, "`linearize` is off limits");
}

#[test]
fn watch_checks_a_file_when_it_is_saved() {
    let dir = learner("watch");
    let mut watch = tool();
    let mut child =
        in_folder(watch.arg("watch"), &dir).stdout(Stdio::piped()).spawn().unwrap();
    let (sender, lines) = mpsc::channel();
    let output = BufReader::new(child.stdout.take().unwrap());
    thread::spawn(move || {
        output.lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let sees = |part: &str| {
        let next = || lines.recv_timeout(Duration::from_secs(300)).ok();
        std::iter::from_fn(next).any(|line| line.contains(part))
    };
    let failed = sees("find-the-leak is not solved");
    fs::write(dir.join(LEAK), solution(&dir)).unwrap();
    let passed = sees("find-the-leak is solved");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(failed && passed);
}
