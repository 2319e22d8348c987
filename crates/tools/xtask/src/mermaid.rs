//! Taking Mermaid's script from the mdbook-mermaid package, where Cargo has put it.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Copies the script into `src/vendor/`, unless it is newer than the lock file.
pub fn provide(root: &Path) -> Result<()> {
    let copy = root.join("src/vendor/mermaid.min.js");
    let modified =
        |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified(&copy) > modified(&pages::repository().join("Cargo.lock")) {
        return Ok(());
    }
    let script = fs::read(
        Path::new(&package_manifest()?).with_file_name("src/bin/assets/mermaid.min.js"),
    )?;
    fs::create_dir_all(root.join("src/vendor"))?;
    Ok(fs::write(copy, script)?)
}

fn package_manifest() -> Result<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--format-version=1", "--filter-platform=host-tuple"]);
    let output = cargo.current_dir(pages::repository()).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let package = packages.find(|package| package["name"] == "mdbook-mermaid");
    let manifest = package.and_then(|package| package["manifest_path"].as_str());
    Ok(manifest.context("Cargo does not know where mdbook-mermaid is")?.into())
}
