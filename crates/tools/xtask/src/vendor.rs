//! The folder of generated files, which mdBook copies into the site.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

/// Its name, in `src/` and in the site.
pub const FOLDER: &str = "vendor";

/// Where it is in the book at `root`.
pub fn folder(root: &Path) -> PathBuf {
    root.join("src").join(FOLDER)
}

/// Writes a file there, unless that would change nothing but set off a rebuild.
pub fn write(root: &Path, name: &str, contents: &[u8]) -> Result<()> {
    let path = folder(root).join(name);
    if fs::read(&path).ok().as_deref() != Some(contents) {
        fs::create_dir_all(folder(root))?;
        fs::write(path, contents)?;
    }
    Ok(())
}
