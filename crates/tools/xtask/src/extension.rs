//! `cargo xtask extension`: building chapter 16's two modules, and importing them.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use crate::cpython::Interpreter;

/// Where the modules go, from the root.
pub const FOLDER: &str = "target/extension";

/// The folders whose examples are run with the modules in reach, from the root.
pub const EXAMPLES: [&str; 2] = ["src/extension-types", "src/study/meeting-12"];

/// The program that is run when none is named.
const DEMONSTRATION: &str = "src/extension-types/both.py";

/// The minor version whose stable ABI both modules use.
const OLDEST: u32 = 14;

/// Build chapter 16's modules, `handmade` and `with_pyo3`, and import them in CPython
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A Python program to run, which can import them [default: a short demonstration]
    pub file: Option<PathBuf>,
    /// CPython 3.14 or later, not free-threaded [default: search PATH and pyenv]
    #[arg(long, value_name = "PATH")]
    pub python: Option<PathBuf>,
}

/// Builds the modules and runs a program, which prints to standard output.
pub fn run(root: &Path, args: &Args) -> Result<()> {
    let file = args.file.clone().unwrap_or(root.join(DEMONSTRATION));
    ensure!(file.is_file(), "there is no file called {}", file.display());
    let python = choose(args.python.as_deref())?;
    let folder = build(root)?;
    eprintln!("The modules are in {FOLDER}/. Running CPython {}.", python.version);
    let status = python_with(&python.path, &folder).arg("--").arg(&file).status()?;
    ensure!(status.success(), "{} failed ({status})", file.display());
    Ok(())
}

/// A command for `python` that can import from `folder`.
fn python_with(python: &Path, folder: &Path) -> Command {
    let mut command = Command::new(python);
    let theirs = env::var_os("PYTHONPATH").filter(|path| !path.is_empty());
    let mut path = folder.as_os_str().to_owned();
    path.extend(theirs.iter().flat_map(|theirs| [":".as_ref(), theirs.as_os_str()]));
    command.env("PYTHONPATH", path);
    command
}

/// Why an interpreter cannot import the modules, if it cannot.
fn fault(python: &Interpreter) -> Option<&'static str> {
    let minor = python.version.strip_prefix("3.").and_then(|m| m.parse::<u32>().ok());
    if python.version.ends_with('t') {
        Some("free-threaded")
    } else {
        minor.is_none_or(|minor| minor < OLDEST).then_some("too old")
    }
}

fn choose(given: Option<&Path>) -> Result<Interpreter> {
    let wanted = format!("the default build of CPython 3.{OLDEST} or later");
    let Some(path) = given else {
        let found = Interpreter::choose(&[])?.into_iter().find(|p| fault(p).is_none());
        return found.with_context(|| {
            format!(
                "this needs {wanted}, and found none. Install it from python.org or with \
                 `uv python install 3.{OLDEST}`. Then put it on PATH, or name it with \
                 --python."
            )
        });
    };
    let python = Interpreter::at(path)
        .with_context(|| format!("--python must name {wanted}"))?;
    if let Some(fault) = fault(&python) {
        let (path, version) = (path.display(), &python.version);
        bail!("{path} is CPython {version}, which is {fault}. This needs {wanted}.");
    }
    Ok(python)
}

/// Builds both modules, which takes no Python, and gives the folder that they are in.
pub fn build(root: &Path) -> Result<PathBuf> {
    ensure!(cfg!(unix), "the modules are not set up for Windows: build them in WSL");
    let folder = root.join(FOLDER);
    let (handmade, with_pyo3) = (
        ["--package=extension-types", "--crate-type=cdylib", "--features=export"],
        ["--manifest-path=crates/extension-types/with-pyo3/Cargo.toml"],
    );
    for (module, library, arguments) in [
        ("handmade", "extension_types", &handmade[..]),
        ("with_pyo3", "with_pyo3", &with_pyo3[..]),
    ] {
        let built = compile(root, library, arguments)
            .with_context(|| format!("`{module}` did not build"))?;
        // A running Python may have the old file mapped, so replace it and never rewrite it.
        let copy = NamedTempFile::new_in(&folder)?.into_temp_path();
        fs::copy(built, &copy)?;
        copy.persist(folder.join(format!("{module}.abi3.so")))?;
    }
    Ok(folder)
}

/// Compiles a shared library whose calls to CPython are left for the loader to connect.
fn compile(root: &Path, library: &str, arguments: &[&str]) -> Result<PathBuf> {
    // A folder of its own, so that it waits for no other build.
    let target = root.join(FOLDER).join("build");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["rustc", "--lib", "--quiet"]).args(arguments).current_dir(root);
    cargo.arg("--target-dir").arg(&target);
    cargo.envs([("PYO3_NO_PYTHON", "1"), ("PYO3_BUILD_EXTENSION_MODULE", "1")]);
    if cfg!(target_os = "macos") {
        cargo.args(["--", "-Clink-arg=-Wl,-undefined,dynamic_lookup"]);
    }
    let built = target.join(format!("debug/{DLL_PREFIX}{library}{DLL_SUFFIX}"));
    if !built.exists() {
        eprintln!("Compiling {library} for the first time.");
    }
    let status = cargo.status().context("cannot run cargo")?;
    ensure!(status.success(), "cargo failed ({status})");
    Ok(built)
}
