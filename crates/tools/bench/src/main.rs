//! Times the model beside real CPython. `cargo xtask bench` builds and starts this.

mod compare;
mod cpython;
mod model;
mod operations;
mod programs;
mod report;

use std::env;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;

use crate::cpython::CPython;
use crate::programs::Runners;
use crate::report::Report;

/// The allocator that `pyobj` uses. CPython does not use the system's either.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
struct Cli {
    /// CPython 3.14
    python: PathBuf,
    /// The folder of its headers
    include: PathBuf,
    /// Time only `operations`, `programs`, `unseen` or `growth`, or what has this in its name
    #[arg(long, default_value = "")]
    only: String,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

fn main() -> Result<()> {
    let (Cli { python, include, only, json }, scratch) =
        (Cli::parse(), tempfile::tempdir()?);
    // Cores differ in speed, so we keep to one. On Linux, our children then do too.
    let core = core_affinity::get_core_ids().and_then(|mut cores| cores.pop());
    if !core.is_some_and(core_affinity::set_for_current) {
        eprintln!("could not keep to one core, so expect the ratios to vary more");
    }
    let mut cpython = CPython::start(&python, &include, scratch.path())?;
    let pyobj = env::current_exe()?.with_file_name("pyobj");
    let runners = Runners { pyobj: &pyobj, python: &python };
    let filter = |table| if only == table { "" } else { &only };
    // A child's peak memory starts from its parent's, so these go while we are small.
    let growth = runners.growth(filter("growth"), scratch.path())?;
    let example = runners.time_example(filter("programs"))?;
    let programs = runners.time_folder("loops", filter("programs"))?;
    let unseen = runners.time_folder("unseen", filter("unseen"))?;
    let operations = operations::time(&mut cpython, filter("operations"))?;
    let report = Report::new(
        operations,
        example,
        programs,
        unseen,
        growth,
        filter("operations").is_empty(),
    );
    ensure!(!report.is_empty(), "nothing has `{only}` in its name");
    if json {
        println!("{}", serde_json::to_string_pretty(&report)?);
    } else {
        print!("{report}");
    }
    Ok(())
}
