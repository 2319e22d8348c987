//! The real interpreters that `PYOBJ_TEST_PYTHONS` lists.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::{outcome, pyobj};

pub const SUPPORTED: [&str; 4] = ["3.12", "3.13", "3.14", "3.15"];

/// Every listed interpreter that can be read, the free-threaded ones included.
pub fn readable() -> impl Iterator<Item = &'static Python> {
    PYTHONS.iter().filter(|python| !python.too_old)
}

const IDENTIFY: &str = "import sys, sysconfig
threaded = sysconfig.get_config_var('Py_GIL_DISABLED')
print('%d.%d' % sys.version_info[:2] + ('t' if threaded else ''))
print(sys.version_info < (3, 12))";

pub struct Python {
    pub path: PathBuf,
    /// Such as `3.14` or `3.14t`.
    pub version: String,
    pub too_old: bool,
}

impl Python {
    /// `pyobj inspect --python THIS ARGS`.
    pub fn inspect(&self, args: &[&str]) -> Command {
        let mut command = pyobj();
        command.args(["inspect", "--python"]).arg(&self.path).args(args);
        command
    }
}

pub static PYTHONS: LazyLock<Vec<Python>> = LazyLock::new(|| {
    let list =
        env::var_os("PYOBJ_TEST_PYTHONS").expect("PYOBJ_TEST_PYTHONS is not set");
    let pythons: Vec<_> = env::split_paths(&list).map(identify).collect();
    for version in SUPPORTED.into_iter().chain(["3.14t"]) {
        let listed = pythons.iter().any(|python| python.version == version);
        assert!(listed, "PYOBJ_TEST_PYTHONS lacks CPython {version}");
    }
    let has_old = pythons.iter().any(|python| python.too_old);
    assert!(has_old, "PYOBJ_TEST_PYTHONS lacks a CPython older than 3.12");
    pythons
});

fn identify(path: PathBuf) -> Python {
    let said = outcome(Command::new(&path).args(["-c", IDENTIFY]));
    let [version, too_old] = said.stdout.lines().collect::<Vec<_>>()[..] else {
        panic!("{} did not give its version: {said:?}", path.display());
    };
    Python { path, version: version.into(), too_old: too_old == "True" }
}

pub fn python(version: &str) -> &'static Python {
    PYTHONS.iter().find(|python| python.version == version).unwrap()
}
