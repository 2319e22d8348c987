//! The output of each Python example.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use pages::{Recording, files_under, slashed};

use super::interpreter::{Interpreter, output_of};

/// Runs every example, and records or reports each that differs from its recording.
pub fn check(root: &Path, python: &Interpreter, record: bool) -> Result<Vec<String>> {
    let mut disagreements = Vec::new();
    for example in files_under(&root.join("src"), ".py") {
        let (name, recording) = (slashed(&example), Recording::of(root, &example));
        let run = || {
            let mut command = Command::new(&python.path);
            output_of(command.args(["-I", "-X", "utf8"]).arg(&recording.source))
                .with_context(|| format!("src/{name}"))
        };
        let printed = run()?;
        match recording.output() {
            Ok(recorded) if recorded == printed => {}
            _ if record => {
                ensure!(
                    run()? == printed,
                    "src/{name} prints something different each time"
                );
                recording.write(&printed)?;
                println!("Recorded src/{name}");
            }
            Ok(recorded) => disagreements.push(format!(
                "src/{name} printed\n{printed}but the recording has\n{recorded}"
            )),
            Err(complaint) => disagreements.push(complaint),
        }
    }
    Ok(disagreements)
}
