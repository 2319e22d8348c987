//! The recorded layouts of CPython's structs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use layouts::Measurements;
use regex::Regex;

use super::headers;
use super::interpreter::{Interpreter, output_of};

/// Where the layouts are kept, one file to a version.
pub const LAYOUTS_FOLDER: &str = "tests/cpython/layouts";

fn file_for(root: &Path, version: &str) -> PathBuf {
    root.join(LAYOUTS_FOLDER).join(format!("{version}.json"))
}

/// The layouts recorded for one version.
pub fn recorded_layouts(root: &Path, version: &str) -> Result<Measurements> {
    Ok(serde_json::from_str(&fs::read_to_string(file_for(root, version))?)?)
}

/// Measures `python`, and records or reports each struct that differs.
pub fn check(root: &Path, python: &Interpreter, record: bool) -> Result<Vec<String>> {
    let mut measured = headers::measure(python)?;
    // No header declares a property, so a script finds its fields in a live one.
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
    let recorded = recorded_layouts(root, &python.version)?;
    let names = measured
        .keys()
        .chain(recorded.keys().filter(|name| !measured.contains_key(*name)));
    let differing = names.filter(|name| measured.get(*name) != recorded.get(*name));
    Ok(differing
        .map(|name| format!("{name} in CPython {} is not as recorded", python.version))
        .collect())
}
