//! `cargo xtask cpython`: asking real interpreters for the book's facts.

mod headers;
mod interpreter;
mod outputs;
mod structs;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

pub use interpreter::Interpreter;
pub use structs::{LAYOUTS_FOLDER, recorded_layouts};

/// The version that the book models.
pub const MODELLED: &str = "3.14";

/// Checks or records every fact, with the interpreters `given` or else those found.
pub fn run(root: &Path, given: &[PathBuf], record: bool) -> Result<()> {
    let interpreters = Interpreter::choose(given)?;
    let Some(modelled) = interpreters.iter().find(|python| python.version == MODELLED)
    else {
        bail!(
            "CPython {MODELLED} was not found. Install it from python.org, or with \
             `uv python install {MODELLED}` or `conda create -n book python={MODELLED}`. \
             Then put it on PATH, or name it with --python."
        );
    };
    let mut disagreements = outputs::check(root, modelled, record)?;
    disagreements.extend(structs::check(root, modelled, record)?);
    ensure!(disagreements.is_empty(), "\n{}", disagreements.join("\n"));
    let verb = if record { "Recorded" } else { "Confirmed" };
    println!("{verb} the outputs and layouts with {}.", modelled.path.display());
    Ok(())
}
