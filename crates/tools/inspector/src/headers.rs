//! Checks our offsets and flags against the headers of real interpreters.

use std::fmt::Write;
use std::process::Command;
use std::{env, fs};

use crate::flags::{CODE, DEFERRED, GC, GC_PREV, MUTEX, OBJECT, SHARED_STATES, TYPE};
use crate::structs::{Type, structs_of};

const INCLUDES: &str = r#"
#define Py_BUILD_CORE 1
#include <Python.h>
#include <stddef.h>
#include "internal/pycore_context.h"
#include "internal/pycore_dict.h"
#include "internal/pycore_frame.h"
#include "internal/pycore_moduleobject.h"
#include "internal/pycore_object.h"
#if PY_MINOR_VERSION >= 14
#include "internal/pycore_interpframe.h"
#endif
#define CHECK(claim) _Static_assert(claim, #claim);
"#;

const IDENTIFY: &str = "import sys, sysconfig
print(sys.version_info[1], sysconfig.get_path('include'))";

/// C that compiles only if the table's column for `build` is right.
fn claims(build: &str) -> String {
    let mut claims = Vec::new();
    for layout in structs_of(build) {
        for field in layout.fields {
            let (owner, offset) = (layout.name, field.offset);
            let name = field.name.replace("ob_size", "ob_base.ob_size");
            claims.push(match field.ty {
                Type::Constant => format!("{name} == {offset}"),
                _ if name == "sizeof" => format!("sizeof({owner}) == {offset}"),
                _ => format!("offsetof({owner}, {name}) == {offset}"),
            });
            if let size @ 1.. = field.ty.size() {
                claims.push(format!("sizeof((({owner} *)0)->{name}) == {size}"));
            }
        }
    }
    if build.ends_with('t') {
        claims.push(format!("_Py_REF_DEFERRED == {DEFERRED}"));
        let states = SHARED_STATES.iter().enumerate();
        claims.extend(states.map(|(i, name)| format!("_Py_REF_{name} == {i}")));
    }
    claims.iter().map(|claim| format!("CHECK({claim})\n")).collect()
}

/// The same for the flags. The last build has them all, and the others may lack some.
fn flag_claims(build: &str) -> String {
    let mut c = String::new();
    for set in [TYPE, OBJECT, CODE, MUTEX, GC, GC_PREV] {
        for (bit, name) in set.bits {
            c += "#if 0\n";
            for (start, end) in [("", ""), ("_", ""), ("_", "_FLAG"), ("_", "_FLAGS")] {
                let name = format!("{start}{}{name}{end}", set.prefix);
                writeln!(c, "#elif defined({name})\nCHECK({name} == 1UL << {bit})")
                    .unwrap();
            }
            if build == "3.15t" {
                writeln!(c, "#else\n#error there is no {name}").unwrap();
            }
            c += "#endif\n";
        }
    }
    c
}

/// A free-threaded build has the same headers as the default one, and one more macro.
#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS and a C compiler"]
fn every_offset_and_flag_is_as_the_headers_have_it() {
    let pythons = env::var_os("PYOBJ_TEST_PYTHONS").expect("PYOBJ_TEST_PYTHONS is set");
    let folder = tempfile::tempdir().unwrap();
    let (file, mut checked) = (folder.path().join("claims.c"), Vec::new());
    for python in env::split_paths(&pythons) {
        let said = Command::new(python).args(["-c", IDENTIFY]).output().unwrap().stdout;
        let said = String::from_utf8(said).unwrap();
        let (minor, include) = said.trim_end().split_once(' ').unwrap();
        let suffixes: &[&str] = match minor.parse().unwrap() {
            _ if include.ends_with('t') => &["t"],
            ..12 => &[],
            12 | 13 => &[""],
            _ => &["", "t"],
        };
        for suffix in suffixes {
            let build = format!("3.{minor}{suffix}");
            let source = [INCLUDES, &claims(&build), &flag_claims(&build)].concat();
            fs::write(&file, source).unwrap();
            let output = Command::new("cc")
                .args(["-fsyntax-only", "-w", "-I", include, "-I"])
                .arg(format!("{include}/internal/mimalloc"))
                .args((*suffix == "t").then_some("-DPy_GIL_DISABLED=1"))
                .arg(&file)
                .output()
                .unwrap();
            let errors = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success(), "{build}: {errors}");
            checked.push(build);
        }
    }
    checked.sort();
    checked.dedup();
    assert_eq!(checked, ["3.12", "3.13", "3.14", "3.14t", "3.15", "3.15t"]);
}
