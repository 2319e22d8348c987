//! Taking Mermaid's script from the mdbook-mermaid package, where Cargo has put it.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::packages;

/// Copies the script into `src/vendor/`, unless it is newer than the lock file.
pub fn provide(root: &Path) -> Result<()> {
    let copy = root.join("src/vendor/mermaid.min.js");
    let modified =
        |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified(&copy) > modified(&pages::repository().join("Cargo.lock")) {
        return Ok(());
    }
    let manifest = packages::named("mdbook-mermaid")?.manifest_path;
    let script = fs::read(manifest.with_file_name("src/bin/assets/mermaid.min.js"))?;
    fs::create_dir_all(root.join("src/vendor"))?;
    Ok(fs::write(copy, script)?)
}
