//! The program that a command is to run, as the command line gives it.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::PathBuf;

use interpreter::Program;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Script {
    /// The program, or - to read it from standard input
    file: PathBuf,

    /// What the program finds in sys.argv. Put -- before any that start with -
    arguments: Vec<OsString>,
}

impl Script {
    fn is_standard_input(&self) -> bool {
        self.file.as_os_str() == "-"
    }

    /// The program's name and its text.
    pub fn read(&self) -> Result<(String, String), Failure> {
        let (name, bytes) = match self.is_standard_input() {
            true => ("<stdin>".into(), io::stdin().lock().bytes().collect()),
            false => (self.file.display().to_string(), fs::read(&self.file)),
        };
        let text = bytes
            .and_then(interpreter::decode)
            .map_err(|error| Failure::Usage(format!("cannot read {name}: {error}")))?;
        Ok((name, text))
    }

    /// What was read, with its arguments and the folder that it imports from.
    pub fn program<'a>(&self, name: &'a str, source: &'a str) -> Program<'a> {
        let folder = match self.is_standard_input() {
            true => std::env::current_dir().ok(),
            false => interpreter::folder_of(&self.file),
        };
        let arguments = self.arguments.iter().map(|word| word.to_string_lossy().into());
        Program { folder, arguments: arguments.collect(), ..Program::new(name, source) }
    }
}
