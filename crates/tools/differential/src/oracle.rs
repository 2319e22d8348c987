//! One real CPython process, which runs program after program.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::generate::PRELUDE;
use crate::process::Process;

/// A running CPython 3.14.
pub struct Oracle(Process);

impl Oracle {
    /// Starts `python`, which has to be the default build of 3.14, and allows it so many
    /// seconds for a program.
    pub fn start(python: &Path, seconds: u64) -> Result<Self> {
        let mut command = Command::new(python);
        command.args(["-I", "-W", "ignore", "-c", include_str!("oracle.py"), PRELUDE]);
        command.arg(seconds.to_string());
        let mut oracle = Self(Process::start(command)?);
        let ask =
            "import sys; print(*sys.version_info[:2], getattr(sys, 'abiflags', ''))";
        let is_right = oracle.run(ask)?.as_deref() == Some("3 14 \n");
        ensure!(is_right, "{} is not the default build of 3.14", python.display());
        Ok(oracle)
    }

    /// What a program prints after the prelude, or `None` if CPython crashes or hangs.
    pub fn run(&mut self, program: &str) -> Result<Option<String>> {
        Ok(self.0.ask(&program)?.ok())
    }
}
