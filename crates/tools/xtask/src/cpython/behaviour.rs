//! What each version answered to the probes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use pages::{seal, unseal};

use super::Interpreter;
use crate::tools::output_of;

/// The script that every version runs.
pub const PROBE: &str = "tests/cpython/probe.py";

/// Where the answers are kept, one file to a version.
pub const FOLDER: &str = "tests/cpython/behaviour";

/// Each probe's answer, by the probe's name.
pub type Answers = BTreeMap<String, String>;

fn file_for(root: &Path, version: &str) -> PathBuf {
    root.join(FOLDER).join(format!("{version}.txt"))
}

fn probes(root: &Path) -> Result<String> {
    fs::read_to_string(root.join(PROBE)).with_context(|| format!("cannot read {PROBE}"))
}

fn parse(printed: &str) -> Result<Answers> {
    let mut answers = Answers::new();
    for line in printed.lines() {
        let (name, answer) = line
            .split_once(": ")
            .with_context(|| format!("{PROBE} printed `{line}`, not `name: answer`"))?;
        let earlier = answers.insert(name.into(), answer.into());
        ensure!(earlier.is_none(), "{PROBE} has two probes called `{name}`");
    }
    Ok(answers)
}

/// The answers recorded for one version, unless they are missing or stale.
pub fn recorded(root: &Path, version: &str) -> Result<Answers> {
    let complain = |what| {
        format!(
            "the behaviour of CPython {version} {what}: run `cargo xtask cpython \
             --record` with that version installed"
        )
    };
    let text = fs::read_to_string(file_for(root, version)).ok();
    let text = text.context(complain("is not recorded"))?;
    parse(&unseal(version, &probes(root)?, &text).context(complain("is stale"))?)
}

/// Each answer in `printed` that is not the one recorded for `version`.
pub fn differences(root: &Path, version: &str, printed: &str) -> Result<Vec<String>> {
    let recorded = match recorded(root, version) {
        Ok(recorded) => recorded,
        Err(complaint) => return Ok(vec![complaint.to_string()]),
    };
    let answers = parse(printed)?;
    let unanswered = recorded.keys().filter(|name| !answers.contains_key(*name));
    let differences = answers.keys().chain(unanswered).filter_map(|name| {
        let [now, then] = [&answers, &recorded]
            .map(|answers| answers.get(name).map_or("nothing", String::as_str));
        (now != then).then(|| {
            format!(
                "CPython {version} answers {name} with {now}, but {then} is recorded"
            )
        })
    });
    Ok(differences.collect())
}

/// Probes `python`, and records or reports each answer that differs.
pub(super) fn check(
    root: &Path,
    python: &Interpreter,
    record: bool,
) -> Result<Vec<String>> {
    // 2.7 has no `-I`.
    let mut command = Command::new(&python.path);
    let printed = output_of(command.args(["-E", "-s"]).arg(root.join(PROBE)))?;
    if record {
        let recording = seal(&python.version, &probes(root)?, &printed);
        fs::create_dir_all(root.join(FOLDER))?;
        fs::write(file_for(root, &python.version), recording)?;
    }
    differences(root, &python.version, &printed)
}
