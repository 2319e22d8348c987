//! `pyobj`, run as a user runs it.
//!
//! The ignored tests need real interpreters, listed as in `PATH`:
//! `PYOBJ_TEST_PYTHONS=python3.12:… cargo test --test pyobj -- --include-ignored`

mod endings;
mod holders;
mod insides;
mod inspect;
mod pythons;
mod run;
mod trace;
mod transcripts;
mod usage;

use std::process::Command;

fn pyobj() -> Command {
    Command::new(env!("CARGO_BIN_EXE_pyobj"))
}

#[derive(Debug)]
struct Outcome {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

#[track_caller]
fn assert_fails(command: &mut Command, code: i32, message: &str) {
    let outcome = outcome(command);
    assert_eq!(
        (outcome.code, outcome.stdout.as_str()),
        (Some(code), ""),
        "{outcome:?}"
    );
    assert!(outcome.stderr.contains(message), "no {message:?} in {outcome:?}");
}
