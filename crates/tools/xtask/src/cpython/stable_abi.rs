//! The numbers and functions of the stable ABI that chapter 16's module relies on.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pages::files_under;
use regex::Regex;

use super::{Interpreter, LAYOUTS_FOLDER, headers};

/// The recorded versions that import the module.
pub const VERSIONS: [&str; 2] = ["3.14", "3.15"];

/// With this, the headers declare only what is in the stable ABI of 3.14.
const PRELUDE: &str = "#define Py_LIMITED_API 0x030e0000\n\
                       #include <Python.h>\n#include <stdio.h>\nint main(void) {\n";

/// Each number, by its name in C.
pub type Numbers = BTreeMap<String, usize>;

fn file_for(root: &Path, version: &str) -> PathBuf {
    root.join(LAYOUTS_FOLDER).join(format!("stable-abi/{version}.json"))
}

/// The numbers recorded for one version.
pub fn recorded(root: &Path, version: &str) -> Result<Numbers> {
    let file = file_for(root, version);
    let complaint = || format!("cannot read {}", file.display());
    serde_json::from_str(&fs::read_to_string(&file).with_context(complaint)?)
        .with_context(complaint)
}

/// The functions and variables in the crate's `extern` blocks.
fn imported_names(root: &Path) -> Result<Vec<String>> {
    let block = Regex::new(r#"(?s)unsafe extern "C" \{.*?\n\}"#)?;
    let declaration = Regex::new(r" (?:fn|static) (\w+)")?;
    let (folder, mut names) = (root.join("crates/extension-types/src"), Vec::new());
    for file in files_under(&folder, ".rs") {
        for block in block.find_iter(&fs::read_to_string(folder.join(file))?) {
            let found = declaration.captures_iter(block.as_str());
            names.extend(found.map(|found| found[1].to_owned()));
        }
    }
    Ok(names)
}

/// It fails to compile if the crate imports a name that is outside the stable ABI.
fn measure(root: &Path, python: &Interpreter) -> Result<Numbers> {
    let mut program = PRELUDE.to_owned();
    for name in imported_names(root)? {
        program += &format!("(void)sizeof(&{name});\n");
    }
    for (name, _) in layouts::stable_numbers() {
        program += &format!("printf(\"{name} %zu\\n\", (size_t)({name}));\n");
    }
    let printed = headers::run_c(python, &(program + "return 0; }\n"))
        .context("crates/extension-types must keep to the stable ABI")?;
    let pairs = printed.lines().filter_map(|line| line.split_once(' '));
    pairs.map(|(name, number)| Ok((name.into(), number.parse()?))).collect()
}

/// Measures `python`, and records its numbers or says that they differ.
pub(super) fn check(
    root: &Path,
    python: &Interpreter,
    record: bool,
) -> Result<Option<String>> {
    let version = python.version.as_str();
    if !VERSIONS.contains(&version) {
        return Ok(None);
    }
    let (measured, file) = (measure(root, python)?, file_for(root, version));
    if record {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&file, serde_json::to_string_pretty(&measured)? + "\n")?;
    }
    Ok((measured != recorded(root, version)?)
        .then(|| format!("the stable ABI of CPython {version} is not as recorded")))
}
