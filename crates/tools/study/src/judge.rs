//! Compiling exercises and running their checks, whatever the learner's code does.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::book::Exercise;
use crate::folder::Folder;

/// Of what a check prints, we keep three blocks of this many bytes.
const BLOCK: u64 = 2048;

/// What came of running an exercise's checks, up to the first that failed.
pub struct Verdict {
    pub passed: Vec<String>,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub check: String,
    pub explanation: String,
}

/// Compiles exercises, and gives the program of each that compiled, by name. The
/// compiler's complaints go straight to the terminal.
pub fn build(
    folder: &Folder,
    exercises: &[&Exercise],
    options: &[&str],
) -> Result<HashMap<String, PathBuf>> {
    let chapter = exercises.iter().map(|exercise| exercise.chapter).max().unwrap_or(1);
    let output = Command::new("cargo")
        .current_dir(&folder.root)
        .args(["build", "--quiet", "--keep-going", "--no-default-features"])
        .arg(format!("--features=chapter-{chapter}"))
        .arg("--message-format=json-render-diagnostics")
        .args(exercises.iter().map(|exercise| format!("--test={}", exercise.name)))
        .args(options)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let programs = messages.flatten().filter_map(|message: Value| {
        let name = message["target"]["name"].as_str()?;
        Some((name.into(), message["executable"].as_str()?.into()))
    });
    Ok(programs.collect())
}

/// Runs each check in a process of its own, so that a crash has a name.
pub fn run_checks(exercise: &Exercise, program: &Path) -> Result<Verdict> {
    let mut passed = Vec::new();
    for name in exercise.check_names()? {
        let check = name.replace('_', " ");
        if let Some(explanation) = run_check(program, &name)? {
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

/// What went wrong in one check, if anything did.
fn run_check(program: &Path, name: &str) -> Result<Option<String>> {
    let patience = patience()?;
    let (mut reader, writer) = io::pipe()?;
    let mut child = Command::new(program)
        .args(["--quiet", "--no-capture", "--exact", &format!("checks::{name}")])
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .with_context(|| format!("cannot start {}", program.display()))?;
    let listener = thread::spawn(move || read_ends(&mut reader));
    let deadline = Instant::now() + patience;
    while child.try_wait()?.is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
    let status = child.try_wait()?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    let output = listener.join().expect("reading does not panic")?;
    let advice = match status {
        None => format!(
            "It was stopped after {} s. Look for a loop that never ends.",
            patience.as_secs()
        ),
        Some(_) if output.contains("test result: ok. 1 passed") => return Ok(None),
        Some(_) if output.contains("were never freed") => {
            "That is a leak: a count went up and never came down, or objects hold \
             each other."
                .into()
        }
        Some(_) if output.contains("overflowed its stack") => {
            "A function is calling itself for ever, perhaps by way of its own slot."
                .into()
        }
        Some(_) if output.contains("test result: FAILED") => String::new(),
        Some(status) => {
            format!("The program crashed before the check could finish ({status}).")
        }
    };
    Ok(Some(format!("{}\n{advice}", tidy(&output)).trim().into()))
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
        Some((_, place)) => Some(format!("At {}", place.rsplit_once("../")?.1)),
        None => Some(line.into()),
    });
    lines.collect::<Vec<_>>().join("\n").trim().into()
}
