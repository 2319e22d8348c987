//! Running other programs.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// What a command writes to standard output and standard error. It must succeed.
fn run(command: &mut Command) -> Result<(String, String)> {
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

/// What a tool prints, where its warnings and progress are of no interest.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    Ok(run(command)?.0)
}

/// What a program prints, where anything on standard error is a failure.
pub fn output_of(command: &mut Command) -> Result<String> {
    let (output, complaint) = run(command)?;
    let program = command.get_program().display();
    ensure!(complaint.is_empty(), "{program} said:\n{complaint}");
    Ok(output)
}
