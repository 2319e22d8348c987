//! Running other programs.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// What a command writes to standard output and standard error. It must succeed.
pub fn run(command: &mut Command) -> Result<(String, String)> {
    let program = command.get_program().display().to_string();
    let output = command
        .stdin(Stdio::null())
        .output()
        .with_context(|| format!("cannot run {program}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr).into_owned();
    ensure!(
        output.status.success(),
        "{program} ({}) said:\n{complaint}",
        output.status
    );
    Ok((String::from_utf8(output.stdout)?.replace("\r\n", "\n"), complaint))
}

/// The same, for a tool whose warnings and progress are of no interest.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    Ok(run(command)?.0)
}
