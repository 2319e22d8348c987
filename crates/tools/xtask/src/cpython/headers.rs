//! Measuring structs with a C compiler and CPython's own headers.
//!
//! The field names come from the headers too, so a field that we lack cannot hide.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use layouts::{Measured, Measurements};
use regex::Regex;

use super::Interpreter;
use crate::tools::output_of;

/// The structs to measure, in whichever versions have them.
const STRUCTS: [&str; 15] = [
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
];

const PRELUDE: &str = "#include <Python.h>\n#include <stddef.h>\n\
                       #if PY_MAJOR_VERSION == 2\n#include <longintrepr.h>\n#endif\n";

pub fn measure(python: &Interpreter) -> Result<Measurements> {
    let scratch = tempfile::tempdir()?;
    let (source, probe) =
        (scratch.path().join("probe.c"), scratch.path().join("probe"));
    let compile = |arguments: &[&std::ffi::OsStr]| {
        let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
        output_of(cc.args(["-w", "-I"]).arg(&python.include).arg(&source).args(arguments))
            .context("measuring layouts takes a C compiler (cc, or set CC) and CPython's headers")
    };
    fs::write(&source, PRELUDE)?;
    let headers = compile(&["-E".as_ref(), "-P".as_ref()])?;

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
    fs::write(&source, program + "return 0; }\n")?;
    compile(&["-o".as_ref(), probe.as_ref()])?;

    let mut measured = Measurements::new();
    for line in output_of(&mut Command::new(&probe))?.lines() {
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
        tag.map_or(r"typedef struct \w*".into(), |tag| format!("struct {}", &tag[1]));
    let nested = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*";
    let end = if start.starts_with("typedef") { name } else { r"\w*" };
    let found =
        pattern(&format!(r"{start}\s*\{{({nested})\}}\s*{end};")).captures(headers)?;
    Some(found.get(1)?.as_str())
}

fn field_paths(body: &str) -> Vec<String> {
    let declarator = pattern(r"(\w+)\s*(?:\[[^\]]*\])?\s*[;,]");
    let paths = declarator.captures_iter(body).flat_map(|found| match &found[1] {
        "long_value" => vec!["long_value.lv_tag".into(), "long_value.ob_digit".into()],
        "_aligner" => vec![],
        name => vec![name.to_owned()],
    });
    paths.collect()
}
