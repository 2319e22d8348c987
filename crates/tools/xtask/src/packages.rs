//! Asking Cargo about the packages that it has downloaded.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::tools::stdout_of;

/// One package of the workspace, or one that it depends on.
#[derive(Deserialize)]
pub struct Crate {
    pub name: String,
    pub version: String,
    pub authors: Vec<String>,
    pub license: Option<String>,
    pub repository: Option<String>,
    /// `None` for the book's own.
    pub source: Option<String>,
    pub manifest_path: PathBuf,
}

/// What `cargo` prints when it is run in the repository.
pub fn cargo(arguments: &[&str]) -> Result<String> {
    let mut cargo = Command::new(env!("CARGO"));
    stdout_of(cargo.args(arguments).current_dir(pages::repository()))
}

/// Every package that a build for `target` could use.
pub fn for_target(target: &str) -> Result<Vec<Crate>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Crate>,
    }
    let json = cargo(&["metadata", "--format-version=1", "--filter-platform", target])?;
    Ok(serde_json::from_str::<Metadata>(&json)?.packages)
}

/// One of the packages that this program is built from.
pub fn named(name: &str) -> Result<Crate> {
    let found = for_target("host-tuple")?.into_iter().find(|p| p.name == name);
    found.with_context(|| format!("Cargo does not know where {name} is"))
}
