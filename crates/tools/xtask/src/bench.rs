//! `cargo xtask bench`: building the benchmark for speed, and finding it a CPython.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cpython::{Interpreter, MODELLED, select};

/// Time the model beside CPython 3.14, and print medians and ratios
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Time only `operations`, `programs` or `growth`, or what has this in its name
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// The CPython 3.14 to use [default: search PATH and pyenv]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

/// Runs the benchmark, which prints to standard output.
pub fn run(root: &Path, args: &Args) -> Result<()> {
    let found = select(Interpreter::choose(args.python.as_slice())?)?;
    let python = found.iter().find(|python| python.version == MODELLED);
    let python = python.context("`select` requires the modelled version")?;
    let cargo = |verb: &str, package: &str| {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args([verb, "--release", "--package", package]).current_dir(root);
        cargo
    };
    ensure!(cargo("build", "pyobj").status()?.success(), "pyobj did not build");
    let mut bench = cargo("run", "bench");
    bench.arg("--").arg(&python.path).arg(&python.include);
    bench.args(args.json.then_some("--json"));
    bench.args(args.only.iter().map(|text| format!("--only={text}")));
    ensure!(bench.status()?.success(), "the benchmark did not finish");
    Ok(())
}
