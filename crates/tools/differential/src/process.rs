//! A process that answers question after question, each a line of JSON.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// It keeps its own time, and exits if a question takes too long. Another then takes over.
pub struct Process {
    command: Command,
    child: Child,
    answers: BufReader<ChildStdout>,
}

fn spawn(command: &mut Command) -> Result<(Child, BufReader<ChildStdout>)> {
    let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = started
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let answers = BufReader::new(child.stdout.take().expect("it is piped"));
    Ok((child, answers))
}

impl Process {
    pub fn start(mut command: Command) -> Result<Self> {
        let (child, answers) = spawn(command.stderr(Stdio::null()))?;
        Ok(Self { command, child, answers })
    }

    /// The answer, or else how the process ended without giving one.
    pub fn ask<Answer: DeserializeOwned>(
        &mut self,
        question: &impl Serialize,
    ) -> Result<Result<Answer, ExitStatus>> {
        let input = self.child.stdin.as_mut().expect("it is piped");
        // A process that has died gives no answer, and is replaced below.
        _ = input.write_all((serde_json::to_string(question)? + "\n").as_bytes());
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        if line.ends_with('\n') {
            return Ok(Ok(serde_json::from_str(&line)?));
        }
        let status = self.child.wait()?;
        self.restart()?;
        Ok(Err(status))
    }

    pub fn restart(&mut self) -> Result<()> {
        self.stop();
        (self.child, self.answers) = spawn(&mut self.command)?;
        Ok(())
    }

    fn stop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}
