//! Chapter 16's modules, in the real interpreters that `PYOBJ_TEST_PYTHONS` lists.

use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs};

use pages::repository;
use xtask::cpython::{Interpreter, stable_abi};
use xtask::extension;

static MODULES: LazyLock<PathBuf> =
    LazyLock::new(|| extension::build(repository()).unwrap());

static PYTHONS: LazyLock<Vec<Interpreter>> = LazyLock::new(|| {
    let list =
        env::var_os("PYOBJ_TEST_PYTHONS").expect("PYOBJ_TEST_PYTHONS is not set");
    Interpreter::choose(&Vec::from_iter(env::split_paths(&list))).unwrap()
});

fn python(version: &str) -> &'static Interpreter {
    let found = PYTHONS.iter().find(|python| python.version == version);
    found.unwrap_or_else(|| panic!("PYOBJ_TEST_PYTHONS lacks CPython {version}"))
}

/// The exit code, which a crash does not have, and what went to standard error.
fn run(version: &str, arguments: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new(&python(version).path);
    command.env("PYTHONPATH", &*MODULES).current_dir(repository());
    let Output { status, stderr, .. } = command.args(arguments).output().unwrap();
    (status.code(), String::from_utf8(stderr).unwrap())
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn one_build_of_each_module_passes_the_checks_in_every_version() {
    for version in stable_abi::VERSIONS {
        // `-X dev` makes CPython notice memory that is used after it is freed.
        let checks = ["-X", "dev", "tests/cpython/extension/checks.py"];
        let (code, said) = run(version, &checks);
        assert_eq!(code, Some(0), "in {version}:\n{said}");
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn any_other_build_raises_on_import_and_does_not_crash() {
    for (version, module, expected) in [
        ("3.11", "handmade", "ImportError: "),
        ("3.12", "handmade", "ImportError: "),
        ("3.13", "handmade", "ImportError: handmade needs Python 3.14 or later"),
        ("3.14t", "handmade", "ImportError: handmade needs the default build"),
        ("3.13", "with_pyo3", "ImportError: "),
        ("3.14t", "with_pyo3", "SystemError: "),
    ] {
        let (code, said) = run(version, &["-c", &format!("import {module}")]);
        assert!(code == Some(1) && said.contains(expected), "{version}: {said}");
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn the_command_runs_a_program_or_says_why_it_cannot() {
    let command = |version, file: Option<&str>| {
        let python = Some(python(version).path.clone());
        let args = extension::Args { file: file.map(PathBuf::from), python };
        extension::run(repository(), &args).map_err(|error| error.to_string())
    };
    assert_eq!(command("3.15", None), Ok(()));
    let failing = tempfile::NamedTempFile::new().unwrap();
    fs::write(&failing, "import handmade; raise SystemExit(3)").unwrap();
    for (version, file, expected) in [
        ("3.13", None, "is CPython 3.13, which is too old"),
        ("3.14t", None, "is CPython 3.14t, which is free-threaded"),
        ("3.14", Some("absent.py"), "there is no file called absent.py"),
        ("3.14", failing.path().to_str(), "failed (exit status: 3)"),
    ] {
        let complaint = command(version, file).unwrap_err();
        assert!(complaint.contains(expected), "{complaint}");
    }
}
