//! A real CPython, in a process of its own, that times one operation when asked.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

pub struct CPython {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl CPython {
    /// Compiles the loops in `scratch`, against the headers in `include`, and starts.
    pub fn start(python: &Path, include: &Path, scratch: &Path) -> Result<Self> {
        fs::write(scratch.join("loops.c"), include_str!("loops.c"))?;
        fs::write(scratch.join("driver.py"), include_str!("driver.py"))?;
        let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
        cc.args(["-O3", "-DNDEBUG", "-shared", "-fPIC", "-fno-plt", "-I"]).arg(include);
        if cfg!(target_os = "macos") {
            cc.args(["-undefined", "dynamic_lookup"]);
        }
        let status = cc
            .args(["loops.c", "-o", "loops.so"])
            .current_dir(scratch)
            .status()
            .context("the benchmark takes a C compiler (cc, or set CC)")?;
        ensure!(status.success(), "CPython's side of the benchmark did not compile");
        let mut process = Command::new(python)
            .arg(scratch.join("driver.py"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let answers = BufReader::new(process.stdout.take().context("no pipe")?);
        Ok(Self { process, answers })
    }

    /// How long it takes to do the operation `count` times.
    pub fn time(&mut self, name: &str, count: u32) -> Result<Duration> {
        writeln!(self.process.stdin.as_ref().context("no pipe")?, "{count} {name}")?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        let nanoseconds = answer.trim().parse();
        Ok(Duration::from_nanos(
            nanoseconds.context(format!("CPython failed at {name}"))?,
        ))
    }
}
