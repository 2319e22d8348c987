//! The ways that a command can end early, and the exit code of each.

use std::io::{self, Write};
use std::process::ExitCode;

pub const EXIT_CODES: &str = "\
Exit codes:
  0  success
  1  the Python code raised an exception, or has a syntax error
  2  bad usage, an unreadable file or no such interpreter
  3  unsupported: something that the model lacks, or an interpreter it cannot read
A program that calls sys.exit chooses its own, and Ctrl-C gives 130.";

pub enum Failure {
    /// Nobody is reading our output any more, which is no fault.
    ClosedPipe,
    /// The user's Python code did not finish.
    Raised(String),
    /// We could not start, or could not read or write something.
    Usage(String),
    /// The interpreter is not one that we can read.
    Unsupported(String),
    /// The program has said for itself what went wrong, and this is its exit code.
    Reported(u8),
}

impl Failure {
    /// Says what went wrong, on standard error.
    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Reported(code) => return ExitCode::from(code),
            Self::Raised(message) => (1, message),
            Self::Usage(message) => (2, message),
            Self::Unsupported(message) => (3, message),
        };
        // If standard error has closed too, the exit code is all that is left.
        let _ = writeln!(io::stderr(), "pyobj: {message}");
        ExitCode::from(code)
    }
}

/// Writes to standard output at once.
pub fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(|error| {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Usage(format!("cannot write the output: {error}")),
        }
    })
}
