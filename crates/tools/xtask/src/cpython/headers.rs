//! Measuring structs with a C compiler and CPython's own headers.
//!
//! The field names come from the headers too, so a field that we lack cannot hide.

use std::ffi::OsStr;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use layouts::{Measured, Measurements};
use regex::Regex;

use super::Interpreter;
use crate::tools::output_of;

/// The structs to measure, in whichever versions have them.
const STRUCTS: &[&str] = &[
    "PyObject",
    "PyVarObject",
    "PyTypeObject",
    "PyHeapTypeObject",
    "PyNumberMethods",
    "PySequenceMethods",
    "PyMappingMethods",
    "PyIntObject",
    "PyLongObject",
    "PyFloatObject",
    "PyTupleObject",
    "PyListObject",
    "PyCellObject",
    "PyBaseExceptionObject",
    "PyWeakReference",
    "PyGetSetDef",
    "PyType_Slot",
    "PyType_Spec",
    "PyModuleDef_Base",
    "PyModuleDef_Slot",
    "PyModuleDef",
];

const PRELUDE: &str = "#include <Python.h>\n#include <stddef.h>\n\
                       #if PY_MAJOR_VERSION == 2\n#include <longintrepr.h>\n#endif\n";

/// What the compiler prints for `source`, given CPython's headers.
fn compile(python: &Interpreter, source: &str, arguments: &[&OsStr]) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("probe.c");
    fs::write(&file, source)?;
    let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    output_of(cc.args(["-w", "-I"]).arg(&python.include).arg(&file).args(arguments))
        .context("measuring layouts takes a C compiler (cc, or set CC) and CPython's headers")
}

/// What a C program prints.
pub fn run_c(python: &Interpreter, source: &str) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let probe = scratch.path().join("probe");
    compile(python, source, &["-o".as_ref(), probe.as_ref()])?;
    output_of(&mut Command::new(&probe))
}

pub fn measure(python: &Interpreter) -> Result<Measurements> {
    let headers = compile(python, PRELUDE, &["-E".as_ref(), "-P".as_ref()])?;

    let mut program = format!("{PRELUDE}int main(void) {{\n");
    for name in STRUCTS {
        for path in body_of(&headers, name).map(field_paths).unwrap_or_default() {
            let sizes = format!(
                "sizeof({name}), offsetof({name}, {path}), sizeof((({name} *)0)->{path})"
            );
            let field = path.rsplit('.').next().unwrap_or(&path);
            program +=
                &format!("printf(\"{name} {field} %zu %zu %zu\\n\", {sizes});\n");
        }
    }

    let mut measured = Measurements::new();
    for line in run_c(python, &(program + "return 0; }\n"))?.lines() {
        let [name, field, total, offset, size] =
            line.split(' ').collect::<Vec<_>>()[..]
        else {
            continue;
        };
        let entry = measured
            .entry(name.into())
            .or_insert(Measured { size: total.parse()?, fields: Vec::new() });
        entry.fields.push((field.into(), offset.parse()?, size.parse()?));
    }
    Ok(measured)
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// What lies between the braces of a struct, found by its typedef name.
fn body_of<'a>(headers: &'a str, name: &str) -> Option<&'a str> {
    let tag = pattern(&format!(r"typedef struct (\w+) {name};")).captures(headers);
    let start =
        tag.map_or(r"typedef struct\s*\w*".into(), |tag| format!("struct {}", &tag[1]));
    let nested = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*";
    let end = if start.starts_with("typedef") { name } else { r"\w*" };
    let found =
        pattern(&format!(r"{start}\s*\{{({nested})\}}\s*{end};")).captures(headers)?;
    Some(found.get(1)?.as_str())
}

fn field_paths(body: &str) -> Vec<String> {
    // A pointer to a function has its name in the middle.
    let body = pattern(r"\(\*(\w+)\)\([^)]*\)").replace_all(body, " $1");
    let declarator = pattern(r"(\w+)\s*(?:\[[^\]]*\])?\s*[;,]");
    let paths = declarator.captures_iter(&body).flat_map(|found| match &found[1] {
        "long_value" => vec!["long_value.lv_tag".into(), "long_value.ob_digit".into()],
        "_aligner" => vec![],
        name => vec![name.to_owned()],
    });
    paths.collect()
}
