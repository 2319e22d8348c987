//! The interpreter's lists of CPython's built-in names, and of its kinds of character.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::Interpreter;
use crate::tools::output_of;

/// Lists the names, and records or reports each type whose names differ.
pub fn check(root: &Path, python: &Interpreter, record: bool) -> Result<Vec<String>> {
    let check = |what| check_list(root, python, record, what);
    Ok([check("names")?, check("characters")?].concat())
}

fn check_list(
    root: &Path,
    python: &Interpreter,
    record: bool,
    what: &str,
) -> Result<Vec<String>> {
    let script = root.join(format!("tests/cpython/list_{what}.py"));
    let file = format!("crates/tools/built-ins/src/cpython_{what}.txt");
    let listed = output_of(Command::new(&python.path).arg("-I").arg(script))?;
    if record {
        fs::write(root.join(&file), &listed)?;
    }
    let recorded = fs::read_to_string(root.join(&file))?;
    // What `sys` holds depends on the platform.
    let lines = listed.lines().filter(|line| !line.starts_with("import:sys"));
    let differing = lines.filter(|line| !recorded.lines().any(|known| known == *line));
    let subjects = differing.filter_map(|line| line.split(' ').next());
    Ok(subjects
        .map(|name| format!("the {what} of {name} are not as in {file}"))
        .collect())
}
