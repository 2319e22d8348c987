//! One real CPython process, which runs program after program.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A running CPython 3.14.
pub struct Oracle {
    python: PathBuf,
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Oracle {
    /// Starts `python`, which has to be the default build of 3.14.
    pub fn start(python: &Path) -> Result<Self> {
        let mut process = Command::new(python)
            .args(["-I", "-W", "ignore", "-c", include_str!("oracle.py")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start {}", python.display()))?;
        let answers = BufReader::new(process.stdout.take().expect("it is piped"));
        let mut oracle = Self { python: python.into(), process, answers };
        let is_right = oracle.answer()?.as_deref() == Some("3.14");
        ensure!(is_right, "{} is not the default build of 3.14", python.display());
        Ok(oracle)
    }

    /// What a program prints, or `None` if CPython rejects it, crashes or hangs.
    pub fn run(&mut self, program: &str) -> Result<Option<String>> {
        let input = self.process.stdin.as_mut().expect("it is piped");
        // A process that has died gives no answer, and is replaced below.
        _ = writeln!(input, "{}", serde_json::to_string(program)?);
        let answer = self.answer()?;
        if answer.is_none() {
            *self = Self::start(&self.python)?;
        }
        Ok(answer)
    }

    fn answer(&mut self) -> Result<Option<String>> {
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        Ok(serde_json::from_str(&line).ok())
    }
}

impl Drop for Oracle {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
