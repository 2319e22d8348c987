//! The model in a process of its own, so that a crash or an endless loop is only a verdict.

use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use anyhow::Result;
use interpreter::{Ending, Program, audit};
use serde::{Deserialize, Serialize};

use crate::generate::PRELUDE;
use crate::process::Process;

/// What the process exits with when a program's time is up.
const OUT_OF_TIME: i32 = 124;

/// How the model runs a program. None of them may change what it prints.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum Way {
    /// As `pyobj run` does.
    Plain,
    /// The same, and then looking for leaks.
    Audited,
    /// With specialisation off.
    Unspecialised,
    /// As `pyobj trace` does.
    Traced,
    /// The same with `--line`, for the last line. It is much quicker, having little to draw.
    BarelyTraced,
}

/// What came of a run.
#[derive(Debug, Default, Deserialize, Serialize)]
pub struct Outcome {
    /// What it printed.
    pub output: String,
    /// What it stopped at, if that is something that the model lacks.
    pub refusal: Option<String>,
    /// The types of the objects that it left alive.
    pub leaked: Vec<String>,
}

/// A running model.
pub struct Model(Process);

impl Model {
    /// Starts `tool`, which is this package's command, and allows it so many seconds for a
    /// program.
    pub fn start(tool: &Path, seconds: u64) -> Result<Self> {
        let mut command = Command::new(tool);
        command.args(["--be-the-model", "--seconds", &seconds.to_string()]);
        Process::start(command).map(Self)
    }

    /// Runs a program after the prelude. The inner error says how the model broke down.
    pub fn run(&mut self, program: &str, way: Way) -> Result<Result<Outcome, String>> {
        Ok(match self.0.ask::<Result<Outcome, String>>(&(program, way))? {
            Ok(Ok(outcome)) => Ok(outcome),
            Ok(Err(panic)) => self.0.restart().map(|()| Err(panic))?,
            Err(end) if end.code() == Some(OUT_OF_TIME) => Err("out of time".into()),
            Err(end) => Err(end.to_string()),
        })
    }
}

fn run(source: &str, way: Way) -> Outcome {
    let (output, report, leaked) = if way == Way::Audited {
        audit(source)
    } else {
        let specialised = way != Way::Unspecialised;
        let line = (way == Way::BarelyTraced).then(|| source.lines().count() as u32);
        let traced = way == Way::Traced || line.is_some();
        let (output, report) =
            Program { specialised, traced, line, ..Program::new("", source) }.capture();
        (output, report, Vec::new())
    };
    // The last line of a refusal is advice.
    let reason = report.errors.lines().nth_back(1).map(Into::into);
    let refusal = reason.filter(|_| report.ending == Ending::Unsupported);
    Outcome { output, refusal, leaked }
}

fn answer(result: Result<Outcome, String>) {
    let line = serde_json::to_string(&result).expect("it is plain data") + "\n";
    // If nobody is listening, our input is about to end too.
    _ = io::stdout().write_all(line.as_bytes());
}

/// The other end of a [`Model`]: runs the programs that arrive on standard input.
pub fn be_the_model(seconds: u64) -> Result<()> {
    panic::set_hook(Box::new(|panic| {
        answer(Err(panic.to_string()));
        process::exit(1)
    }));
    // One message starts the clock, and the next stops it.
    let (clock, signals) = mpsc::channel();
    thread::spawn(move || {
        while signals.recv().is_ok() {
            let stopped = signals.recv_timeout(Duration::from_secs(seconds));
            if stopped == Err(RecvTimeoutError::Timeout) {
                process::exit(OUT_OF_TIME);
            }
        }
    });
    for line in io::stdin().lines() {
        let (program, way): (String, Way) = serde_json::from_str(&line?)?;
        clock.send(())?;
        let outcome = run(&format!("{PRELUDE}{program}"), way);
        clock.send(())?;
        answer(Ok(outcome));
    }
    Ok(())
}
