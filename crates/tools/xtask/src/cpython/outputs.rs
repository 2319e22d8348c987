//! The output of each Python example.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use pages::Recording;

use super::Interpreter;
use crate::extension;
use crate::tools::output_of;

/// Runs every example that is for this build, and records or reports each that differs
/// from its recording.
pub fn check(root: &Path, python: &Interpreter, record: bool) -> Result<Vec<String>> {
    let mut disagreements = Vec::new();
    let mut modules = None;
    let all =
        Recording::of_examples(root).into_iter().chain(Recording::of_programs(root));
    for recording in all.filter(|recording| recording.version() == python.version) {
        let name = &recording.name;
        let is_extended = extension::EXAMPLES
            .iter()
            .any(|folder| Path::new(name).starts_with(folder));
        if is_extended && modules.is_none() {
            modules = Some(extension::build(root)?);
        }
        let run = || {
            let mut command = Command::new(&python.path);
            match modules.as_ref().filter(|_| is_extended) {
                // `-I` would ignore the variable.
                Some(folder) => command.env("PYTHONPATH", folder).args(["-s", "-P"]),
                None => command.arg("-I"),
            };
            output_of(command.args(["-X", "utf8"]).arg(&recording.source))
                .with_context(|| name.clone())
        };
        let printed = run()?;
        match recording.output() {
            Ok(recorded) if recorded == printed => {}
            _ if record => {
                ensure!(
                    run()? == printed,
                    "{name} prints something different each time"
                );
                recording.write(&printed)?;
                println!("Recorded {name}");
            }
            Ok(recorded) => disagreements.push(format!(
                "{name} printed\n{printed}but the recording has\n{recorded}"
            )),
            Err(complaint) => disagreements.push(complaint),
        }
    }
    Ok(disagreements)
}
