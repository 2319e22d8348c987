//! Finding real interpreters.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail};
use regex::Regex;

use crate::tools::output_of;

/// A CPython on this machine.
pub struct Interpreter {
    /// The executable.
    pub path: PathBuf,
    /// Its major and minor version, with a `t` if it is free-threaded.
    pub version: String,
    /// The folder that holds `Python.h`.
    pub include: PathBuf,
}

const INTRODUCE_YOURSELF: &str = "import platform, sys, sysconfig
assert platform.python_implementation() == 'CPython' and sys.maxsize > 2**32, 'not a 64-bit CPython'
threads = 't' if sysconfig.get_config_var('Py_GIL_DISABLED') else ''
print('%d.%d%s' % (sys.version_info[0], sys.version_info[1], threads))
print(sysconfig.get_path('include'))
print(sys.executable)";

impl Interpreter {
    /// Asks an executable what it is.
    pub fn at(path: &Path) -> Result<Self> {
        let answer = output_of(Command::new(path).args(["-c", INTRODUCE_YOURSELF]))?;
        let [version, include, path] = answer.lines().collect::<Vec<_>>()[..] else {
            bail!("{} is not Python", path.display());
        };
        Ok(Self { path: path.into(), version: version.into(), include: include.into() })
    }

    /// The interpreters `given`, or with none given, one of each version to be found.
    pub fn choose(given: &[PathBuf]) -> Result<Vec<Self>> {
        if !given.is_empty() {
            return given.iter().map(|path| Self::at(path)).collect();
        }
        let mut found: Vec<_> =
            candidates().iter().filter_map(|path| Self::at(path).ok()).collect();
        found.sort_by(|a, b| a.version.cmp(&b.version));
        found.dedup_by(|a, b| a.version == b.version);
        Ok(found)
    }
}

fn candidates() -> Vec<PathBuf> {
    let entries = |folder: PathBuf| {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|e| e.path())
    };
    let pyenv = env::var_os("PYENV_ROOT")
        .map(PathBuf::from)
        .or(env::home_dir().map(|home| home.join(".pyenv")));
    let installed = pyenv
        .into_iter()
        .flat_map(|root| entries(root.join("versions")))
        .map(|v| v.join("bin"));
    let path = env::var_os("PATH").unwrap_or_default();
    // A version manager's shims are slow, and lead only to what it has installed.
    let folders = env::split_paths(&path)
        .filter(|folder| !folder.ends_with("shims"))
        .chain(installed);
    let name = Regex::new(r"^python(\d\.\d+t?|\.exe)$").expect("the pattern is valid");
    let is_python = |file: &PathBuf| {
        name.is_match(&file.file_name().unwrap_or_default().to_string_lossy())
    };
    folders.flat_map(entries).filter(is_python).collect()
}
