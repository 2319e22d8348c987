//! The ways that a command can end early, and the exit code of each.

use std::io::{self, Write};
use std::process::ExitCode;

pub const EXIT_CODES: &str = "\
Exit codes:
  0  success
  1  the expression or the file raised an exception
  2  bad usage, an unreadable file or no such interpreter
  3  an unsupported interpreter";

pub enum Failure {
    /// Nobody is reading our output any more, which is no fault.
    ClosedPipe,
    /// The user's Python code did not finish.
    Raised(String),
    /// We could not start, or could not read or write something.
    Usage(String),
    /// The interpreter is not one that we can read.
    Unsupported(String),
}

impl Failure {
    /// Says what went wrong, on standard error.
    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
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
