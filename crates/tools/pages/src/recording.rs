//! What CPython printed for a Python example.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::seal::unix;
use crate::{files_under, seal, slashed, unseal};

/// The version that the book models, which runs nearly all the examples.
pub const MODELLED: &str = "3.14";

/// Its free-threaded build, which runs an example whose first line asks for it.
pub const FREE_THREADED: &str = "3.14t";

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
        fs::read_to_string(&self.source)
            .map(|text| unix(&text))
            .map_err(|error| format!("cannot read {}: {error}", self.name))
    }

    /// The build of CPython that the example is for. Only [`MODELLED`] has a model.
    pub fn version(&self) -> &'static str {
        let program = self.program().unwrap_or_default();
        let first_line = program.trim_start_matches('\u{feff}').lines().next();
        let wanted = first_line.and_then(|l| l.strip_prefix("#!/usr/bin/env python"));
        if wanted.map(str::trim) == Some(FREE_THREADED) {
            FREE_THREADED
        } else {
            MODELLED
        }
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
        let text =
            fs::read_to_string(&self.path).map_err(|_| complain("is not recorded"))?;
        unseal(self.version(), &program, &text).ok_or_else(|| complain("is stale"))
    }

    /// Stores what CPython printed for the example as it stands.
    pub fn write(&self, output: &str) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let program = fs::read_to_string(&self.source)?;
        fs::write(&self.path, seal(self.version(), &program, output))
    }
}
