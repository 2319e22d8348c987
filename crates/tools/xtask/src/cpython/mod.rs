//! `cargo xtask cpython`: asking real interpreters for the book's facts.

pub mod behaviour;
mod headers;
mod interpreter;
mod names;
mod outputs;
pub mod stable_abi;
mod structs;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use interpreter::Interpreter;
pub use pages::{FREE_THREADED, MODELLED};
pub use structs::{LAYOUTS_FOLDER, layout_differences, recorded_layouts};

/// The versions whose layouts and behaviour are recorded, oldest first. A `t` marks
/// the free-threaded build of the version before it.
pub const RECORDED: [&str; 10] =
    ["2.7", "3.6", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.14t", "3.15"];

/// Checks or records every fact, with the interpreters `given` or else those found.
pub fn run(root: &Path, given: &[PathBuf], record: bool) -> Result<()> {
    let interpreters = select(Interpreter::choose(given)?)?;
    let mut disagreements = Vec::new();
    for python in &interpreters {
        let (version, path) = (&python.version, python.path.display());
        let found = check(root, python, record)
            .with_context(|| format!("CPython {version} at {path}"))?;
        if found.is_empty() {
            let verb = if record { "Recorded" } else { "Confirmed" };
            let has_examples = [MODELLED, FREE_THREADED].contains(&version.as_str());
            let outputs = if has_examples { "outputs, " } else { "" };
            println!(
                "{verb} the {outputs}layouts and behaviour of {version} with {path}."
            );
        }
        disagreements.extend(found);
    }
    if let Some(notice) = missing(&interpreters) {
        println!("{notice}");
    }
    ensure!(disagreements.is_empty(), "\n{}", disagreements.join("\n"));
    Ok(())
}

fn check(root: &Path, python: &Interpreter, record: bool) -> Result<Vec<String>> {
    let mut disagreements = outputs::check(root, python, record)?;
    if python.version == MODELLED {
        disagreements.extend(names::check(root, python, record)?);
    }
    disagreements.extend(structs::check(root, python, record)?);
    disagreements.extend(stable_abi::check(root, python, record)?);
    disagreements.extend(behaviour::check(root, python, record)?);
    Ok(disagreements)
}

/// The interpreters of recorded versions, oldest first. The modelled one must be there.
pub fn select(mut interpreters: Vec<Interpreter>) -> Result<Vec<Interpreter>> {
    let place =
        |python: &Interpreter| RECORDED.iter().position(|v| *v == python.version);
    interpreters.retain(|python| place(python).is_some());
    interpreters.sort_by_key(place);
    ensure!(
        interpreters.iter().any(|python| python.version == MODELLED),
        "CPython {MODELLED} was not found. Install it from python.org, or with \
         `uv python install {MODELLED}` or `conda create -n book python={MODELLED}`. \
         Then put it on PATH, or name it with --python."
    );
    Ok(interpreters)
}

/// Names the recorded versions that none of `interpreters` is, and how to get them.
pub fn missing(interpreters: &[Interpreter]) -> Option<String> {
    let absent = |version: &&str| interpreters.iter().all(|p| p.version != *version);
    let absent: Vec<_> = RECORDED.into_iter().filter(absent).collect();
    (!absent.is_empty()).then(|| {
        format!(
            "Not checked: {}. To check these too, run `pyenv install {}` with an \
             up-to-date pyenv, or install them some other way and put them on PATH. \
             With --python, name each one.",
            absent.join(", "),
            absent.join(" ")
        )
    })
}
