//! Running an exercise's checks, whatever the learner's code does.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result};

use crate::compiler::own_names;
use crate::exercise::Exercise;
use crate::folder::Folder;

/// Of what a check prints, we keep three blocks of this many bytes.
const BLOCK: u64 = 2048;

// What `heap.rs` says, in `crates/exercises`.
const FREED_TWICE: &str = "The same memory was given back twice.";
const TOO_MUCH: &str = "The check has used a gigabyte of memory.";

/// What came of running an exercise's checks, up to the first that failed.
pub struct Verdict {
    pub passed: Vec<String>,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub check: String,
    pub explanation: String,
}

/// Runs each check in a process of its own, so that a crash has a name.
pub fn run_checks(
    folder: &Folder,
    exercise: &Exercise,
    program: &Path,
) -> Result<Verdict> {
    let mut passed = Vec::new();
    for name in exercise.check_names()? {
        let check = name.replace('_', " ");
        if let Some(explanation) = run_check(folder, program, &name)? {
            return Ok(Verdict {
                passed,
                failure: Some(Failure { check, explanation }),
            });
        }
        passed.push(check);
    }
    Ok(Verdict { passed, failure: None })
}

/// How long a check may run. One that passes takes a few milliseconds.
fn patience() -> Result<Duration> {
    let Ok(seconds) = env::var("STUDY_TIMEOUT") else {
        return Ok(Duration::from_secs(5));
    };
    let seconds: u32 =
        seconds.parse().context("STUDY_TIMEOUT must be whole seconds")?;
    Ok(Duration::from_secs(seconds.into()))
}

/// Runs a command for as long as a check may take. Gives its status, unless it had to be
/// stopped, and what it printed. Unless `with_errors`, standard error goes straight through.
pub fn watched(
    command: &mut Command,
    with_errors: bool,
) -> Result<(Option<ExitStatus>, String)> {
    let (mut reader, writer) = io::pipe()?;
    command.env("RUST_BACKTRACE", "0").stdin(Stdio::null());
    if with_errors {
        command.stderr(writer.try_clone()?);
    }
    let started = command.stdout(writer).spawn();
    // The command holds our end of the pipe, and reading would never finish.
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = started
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let listener = thread::spawn(move || read_ends(&mut reader));
    let deadline = Instant::now() + patience()?;
    while child.try_wait()?.is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
    let status = child.try_wait()?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    Ok((status, listener.join().expect("reading does not panic")?))
}

/// What went wrong in one check, if anything did.
fn run_check(folder: &Folder, program: &Path, name: &str) -> Result<Option<String>> {
    let patience = patience()?;
    let only = ["--quiet", "--no-capture", "--exact", &format!("checks::{name}")];
    let (status, output) = watched(Command::new(program).args(only), true)?;
    let advice = match status {
        None => format!(
            "It was stopped after {} s. Look for a loop that never ends.",
            patience.as_secs()
        ),
        Some(_) if output.contains("test result: ok. 1 passed") => return Ok(None),
        Some(_) if output.contains(FREED_TWICE) || count_went_below_zero(&output) => {
            "An object was freed twice: a count came down more often than it went up."
                .into()
        }
        Some(_) if output.contains("were never freed") => {
            "That is a leak: a count went up and never came down, or objects hold \
             each other."
                .into()
        }
        Some(_) if output.contains("overflowed its stack") => {
            "A function is calling itself for ever, directly or by way of another."
                .into()
        }
        Some(_) if output.contains(TOO_MUCH) => {
            "Look for a loop that never ends.".into()
        }
        Some(_) if output.contains("not yet implemented") => {
            "That is a `todo!()`. Put your code in its place.".into()
        }
        Some(_) if output.contains("test result: FAILED") => String::new(),
        Some(status) => {
            format!("The program crashed before the check could finish ({status}).")
        }
    };
    Ok(Some(format!("{}\n{advice}", tidy(&own_names(&output, folder))).trim().into()))
}

/// Freed memory is left as it was, so one `decref` too many finds a count of zero.
fn count_went_below_zero(output: &str) -> bool {
    let is_in_decref =
        |line: &str| line.contains("/refcount.rs:") || line.contains("/decref.rs:");
    let mut pairs = output.lines().zip(output.lines().skip(1));
    pairs.any(|(place, why)| {
        is_in_decref(place) && why == "attempt to subtract with overflow"
    })
}

/// Reads to the end, and keeps only the start and the finish of a flood.
fn read_ends(reader: &mut impl Read) -> io::Result<String> {
    let mut next = || {
        let mut block = Vec::new();
        reader.take(BLOCK).read_to_end(&mut block).map(|_| block)
    };
    let (first, mut last, mut gap) = (next()?, [next()?, next()?], "");
    loop {
        let block = next()?;
        if block.is_empty() {
            let all = [&first, gap.as_bytes(), &last.concat()].concat();
            return Ok(String::from_utf8_lossy(&all).into());
        }
        last.swap(0, 1);
        (last[1], gap) = (block, "\n[much more was printed]\n");
    }
}

/// Leaves out what the test harness says about itself.
fn tidy(output: &str) -> String {
    let noise = ["running 1 test", "note: run with `RUST_BACKTRACE", "checks::"];
    let lines = output.lines().take_while(|line| *line != "failures:");
    let lines = lines.filter(|line| !noise.iter().any(|start| line.starts_with(start)));
    let lines = lines.filter_map(|line| match line.split_once(" panicked at ") {
        // Only a place in the learner's own file is worth a line.
        Some((_, place)) => is_own(place).then(|| format!("It panicked at {place}")),
        None => Some(line.into()),
    });
    lines.collect::<Vec<_>>().join("\n").trim().into()
}

/// Whether a path is that of an exercise, a warm-up or a stage.
fn is_own(path: &str) -> bool {
    path.starts_with(|c: char| c.is_ascii_digit())
        || path.starts_with("warm-ups/")
        || path.starts_with("model/")
}
