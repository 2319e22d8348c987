//! `pyobj run`: runs a Python program on the model.

use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::{fs, process};

use interpreter::Report;

use crate::failure::{EXIT_CODES, Failure, print};

/// Run a Python program on the book's object model
///
/// It prints what CPython 3.14 would. If the program needs something that CPython has and
/// the model lacks (yield, sets, most modules), it stops and says what, and where.
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = format!("Examples:\n  pyobj run shapes.py\n  echo 'print(1 + 2.5)' | pyobj run -\n\n{EXIT_CODES}"))]
pub struct Args {
    /// The program, or - to read it from standard input
    file: PathBuf,
}

impl Args {
    /// The program's name and its text.
    pub fn read(&self) -> Result<(String, String), Failure> {
        let (name, bytes) = match self.file.to_str() {
            Some("-") => ("<stdin>".into(), io::stdin().lock().bytes().collect()),
            _ => (self.file.display().to_string(), fs::read(&self.file)),
        };
        let text = bytes
            .and_then(interpreter::decode)
            .map_err(|error| Failure::Usage(format!("cannot read {name}: {error}")))?;
        Ok((name, text))
    }
}

/// Why standard output stopped taking text, if it has.
static OUTPUT_FAILURE: Mutex<Option<Failure>> = Mutex::new(None);

/// Output that is yet to be written. It is here so as to outlast a lack of memory.
static PENDING: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Writes out what the program has printed so far. This allocates nothing.
pub fn write_pending() -> Result<(), Failure> {
    let Ok(mut pending) = PENDING.try_lock() else { return Ok(()) };
    let result = print(&pending);
    pending.clear();
    result
}

/// Standard output, holding back up to this many bytes.
struct Stdout(usize);

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut pending = PENDING.lock().expect("nothing panics with it held");
        let room = self.0.saturating_sub(pending.len());
        if bytes.len() <= room {
            pending.extend_from_slice(bytes);
        } else {
            drop(pending);
            noted(write_pending().and_then(|()| print(bytes)))?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        noted(write_pending())
    }
}

/// Standard error, which waits for what was printed before it.
struct Stderr;

impl Write for Stderr {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        _ = noted(write_pending());
        io::stderr().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Ctrl-C raises `KeyboardInterrupt`. If the program is inside a long built-in call and
/// has not noticed, a second one ends it.
fn on_ctrl_c() {
    if interpreter::interrupt() {
        _ = write_pending();
        process::exit(130);
    }
}

fn noted(result: Result<(), Failure>) -> io::Result<()> {
    result.map_err(|failure| {
        *OUTPUT_FAILURE.lock().expect("nothing panics with it held") = Some(failure);
        io::ErrorKind::Other.into()
    })
}

pub fn main(args: &Args) -> Result<(), Failure> {
    let (name, source) = args.read()?;
    let held_back = if io::stdout().is_terminal() { 0 } else { 8192 };
    PENDING.lock().expect("the run has not begun").reserve(held_back);
    // This fails if whoever started us has asked that Ctrl-C be ignored.
    _ = ctrlc::try_set_handler(on_ctrl_c);
    // SAFETY: a panic ends the process, as does this one run, which has its full stack.
    unsafe { interpreter::stay_on_this_thread() };
    let report = stacker::grow(interpreter::stack_size(), || {
        interpreter::run_to(&name, &source, Stdout(held_back), Stderr)
    });
    _ = noted(write_pending());
    OUTPUT_FAILURE
        .lock()
        .expect("the run is over")
        .take()
        .map_or_else(|| conclude(&report), Err)
}

/// Passes on what the program wrote to standard error, and how it ended.
pub fn conclude(report: &Report) -> Result<(), Failure> {
    // If standard error has closed, the exit code is all that is left.
    let _ = io::stderr().write_all(report.errors.as_bytes());
    match report.exit_code {
        0 => Ok(()),
        code => Err(Failure::Reported(code)),
    }
}
