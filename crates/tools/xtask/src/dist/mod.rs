//! `cargo xtask dist`: the site as one archive, for any static host or for a disk.

mod bundled;
mod notices;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use pages::{files_under, slashed};

use crate::{archive, site};

/// The name of the archive, and of the one folder in it.
const NAME: &str = "python-objects";

/// Builds the site in `target/dist/`, and returns the archive that it puts beside it.
pub fn pack(root: &Path) -> Result<PathBuf> {
    let site = root.join("target/dist").join(NAME);
    site::build_to_publish(root, &site)?;
    // mdBook's own 404 page has to be told, when it is built, where it will be hosted.
    let script = include_str!("not_found.js");
    let not_found =
        include_str!("not_found.html").replace("/* not_found.js */", script);
    fs::write(site.join("404.html"), not_found)?;
    notices::write(root, &site)?;

    let zip = site.with_extension("zip");
    let read = |file: PathBuf| Ok((slashed(&file), fs::read(site.join(file))?));
    fs::write(&zip, archive::of(NAME, files_under(&site, "").into_iter().map(read))?)?;
    Ok(zip)
}
