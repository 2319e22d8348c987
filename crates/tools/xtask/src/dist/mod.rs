//! `cargo xtask dist`: the site as one archive, for any static host or for a disk.

mod bundled;
mod notices;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use pages::{files_under, slashed};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{site, wasm};

/// The name of the archive, and of the one folder in it.
const NAME: &str = "python-objects";

/// Builds the site in `target/dist/`, and returns the archive that it puts beside it.
pub fn pack(root: &Path) -> Result<PathBuf> {
    let site = root.join("target/dist").join(NAME);
    wasm::provide(root)?;
    site::build(root, &site)?;
    // mdBook's own 404 page has to be told, when it is built, where it will be hosted.
    let script = include_str!("not_found.js");
    let not_found =
        include_str!("not_found.html").replace("/* not_found.js */", script);
    fs::write(site.join("404.html"), not_found)?;
    notices::write(root, &site)?;

    let archive = site.with_extension("zip");
    let mut zip = ZipWriter::new(BufWriter::new(File::create(&archive)?));
    for file in files_under(&site, "") {
        let name = format!("{NAME}/{}", slashed(&file));
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(site.join(file))?)?;
    }
    zip.finish()?.flush()?;
    Ok(archive)
}
