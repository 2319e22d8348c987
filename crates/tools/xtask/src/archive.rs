//! Making zip files.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// An archive of one folder, from the path and the contents of each file in it.
pub fn of(
    folder: &str,
    files: impl Iterator<Item = Result<(String, Vec<u8>)>>,
) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        let (path, contents) = file?;
        zip.start_file(format!("{folder}/{path}"), SimpleFileOptions::default())?;
        zip.write_all(&contents)?;
    }
    Ok(zip.finish()?.into_inner())
}
