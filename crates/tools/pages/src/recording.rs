//! What CPython printed for a Python example.
//!
//! The first line of a recording holds a checksum of the example and its output
//! together, so a change to either shows without Python at hand.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::{files_under, slashed};

/// One Python example and the file that holds its output.
pub struct Recording {
    /// The example.
    pub source: PathBuf,
    /// The recording.
    pub path: PathBuf,
    /// The example's path from the repository's root.
    pub name: String,
}

impl Recording {
    /// The folder that holds the recordings, from the repository's root.
    pub const FOLDER: &str = "tests/cpython/outputs";

    /// The recording for `example`, which is a path from `src/`.
    pub fn of(root: &Path, example: &Path) -> Self {
        let path = root.join(Self::FOLDER).join(example).with_extension("txt");
        Self {
            source: root.join("src").join(example),
            path,
            name: format!("src/{}", slashed(example)),
        }
    }

    /// The folder of programs that test the interpreter, each beside its recording.
    pub const PROGRAMS: &str = "tests/cpython/programs";

    /// The recording of each example in the book.
    pub fn of_examples(root: &Path) -> Vec<Self> {
        files_under(&root.join("src"), ".py")
            .iter()
            .map(|file| Self::of(root, file))
            .collect()
    }

    /// The recording of each of the interpreter's test programs.
    pub fn of_programs(root: &Path) -> Vec<Self> {
        let recording = |file: &PathBuf| {
            let name = format!("{}/{}", Self::PROGRAMS, slashed(file));
            Self {
                source: root.join(&name),
                path: root.join(&name).with_extension("txt"),
                name,
            }
        };
        files_under(&root.join(Self::PROGRAMS), ".py").iter().map(recording).collect()
    }

    /// The example's text.
    pub fn program(&self) -> Result<String, String> {
        read(&self.source)
            .map_err(|error| format!("cannot read {}: {error}", self.name))
    }

    /// The recorded output, unless it is missing or stale.
    pub fn output(&self) -> Result<String, String> {
        let program = self.program()?;
        let complain = |what| {
            format!(
                "the output of {} {what}: run `cargo xtask cpython --record`",
                self.name
            )
        };
        let text = read(&self.path).map_err(|_| complain("is not recorded"))?;
        match text.split_once('\n') {
            Some((first, output)) if first == heading(&program, output) => {
                Ok(output.into())
            }
            _ => Err(complain("is stale")),
        }
    }

    /// Stores what CPython printed for the example as it stands.
    pub fn write(&self, output: &str) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(
            &self.path,
            format!("{}\n{output}", heading(&read(&self.source)?, output)),
        )
    }
}

fn read(path: &Path) -> io::Result<String> {
    Ok(fs::read_to_string(path)?.replace("\r\n", "\n"))
}

fn heading(program: &str, output: &str) -> String {
    let checksum = crc32fast::hash([program, output].join("\0").as_bytes());
    format!("# Printed by CPython 3.14. Checksum {checksum:08x}.")
}
