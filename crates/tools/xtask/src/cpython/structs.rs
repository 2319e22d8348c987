//! The recorded layouts of CPython's structs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use layouts::Measurements;
use regex::Regex;

use super::Interpreter;
use super::headers;
use crate::tools::output_of;

/// Where the layouts are kept, one file to a version.
pub const LAYOUTS_FOLDER: &str = "tests/cpython/layouts";

fn file_for(root: &Path, version: &str) -> PathBuf {
    root.join(LAYOUTS_FOLDER).join(format!("{version}.json"))
}

/// The layouts recorded for one version.
pub fn recorded_layouts(root: &Path, version: &str) -> Result<Measurements> {
    let complaint = || format!("cannot read {LAYOUTS_FOLDER}/{version}.json");
    let json = fs::read_to_string(file_for(root, version)).with_context(complaint)?;
    serde_json::from_str(&json).with_context(complaint)
}

/// Measures `python`, and records or reports each struct that differs.
pub fn check(root: &Path, python: &Interpreter, record: bool) -> Result<Vec<String>> {
    let mut measured = headers::measure(python)?;
    // No public header declares a property, so a script searches a live one.
    let script = root.join("tests/cpython/measure_property.py");
    let property = output_of(Command::new(&python.path).arg(script))?;
    measured.insert("PyPropertyObject".into(), serde_json::from_str(&property)?);
    if record {
        let json = serde_json::to_string_pretty(&measured)?;
        let json = Regex::new(r#"\[\s+("\w+",)\s+(\d+,)\s+(\d+)\s+\]"#)?
            .replace_all(&json, "[$1 $2 $3]");
        fs::create_dir_all(root.join(LAYOUTS_FOLDER))?;
        fs::write(file_for(root, &python.version), format!("{json}\n"))?;
    }
    layout_differences(root, &python.version, &measured)
}

/// Each struct that is not, in `measured`, as it is recorded for `version`.
pub fn layout_differences(
    root: &Path,
    version: &str,
    measured: &Measurements,
) -> Result<Vec<String>> {
    let recorded = recorded_layouts(root, version)?;
    let names = measured
        .keys()
        .chain(recorded.keys().filter(|name| !measured.contains_key(*name)));
    let differing = names.filter(|name| measured.get(*name) != recorded.get(*name));
    Ok(differing
        .map(|name| format!("{name} in CPython {version} is not as recorded"))
        .collect())
}
