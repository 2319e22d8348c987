//! The names in CPython's built-in types and modules, which the interpreter carries.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::Interpreter;
use crate::tools::output_of;

const FILE: &str = "crates/tools/built-ins/src/cpython_names.txt";

/// Lists the names, and records or reports each type whose names differ.
pub fn check(root: &Path, python: &Interpreter, record: bool) -> Result<Vec<String>> {
    let script = root.join("tests/cpython/list_names.py");
    let listed = output_of(Command::new(&python.path).arg("-I").arg(script))?;
    if record {
        fs::write(root.join(FILE), &listed)?;
    }
    let recorded = fs::read_to_string(root.join(FILE))?;
    // What `sys` holds depends on the platform.
    let lines = listed.lines().filter(|line| !line.starts_with("import:sys"));
    let differing = lines.filter(|line| !recorded.lines().any(|known| known == *line));
    let subjects = differing.filter_map(|line| line.split(' ').next());
    Ok(subjects
        .map(|name| format!("the names of {name} are not as in {FILE}"))
        .collect())
}
