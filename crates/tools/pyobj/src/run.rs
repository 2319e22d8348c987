//! `pyobj run`: runs a Python program on the model.

use std::io::{self, IsTerminal, Write};
use std::process;
use std::sync::Mutex;

use interpreter::{Program, Report};

use crate::failure::{EXIT_CODES, Failure, print};
use crate::memory::with_stack;
use crate::script::Script;

const EXAMPLES: &str = "\
Examples:
  pyobj run shapes.py
  pyobj run --no-specialise shapes.py
  pyobj run shapes.py circle 2.5
  echo 'print(1 + 2.5)' | pyobj run -";

/// Run a Python program on the book's object model
///
/// It prints what CPython 3.14 would, and can import the files beside the program. If the
/// program needs something that CPython has and the model lacks, such as files or threads,
/// it stops and says what, and where.
#[derive(clap::Args)]
#[command(after_help = format!("{EXAMPLES}\n\n{EXIT_CODES}"))]
pub struct Args {
    /// Use no inline caches, so that every operation takes the general way
    #[arg(long)]
    no_specialise: bool,

    #[command(flatten)]
    script: Script,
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
pub fn catch_ctrl_c() {
    // This fails if whoever started us has asked that Ctrl-C be ignored.
    _ = ctrlc::try_set_handler(|| {
        if interpreter::interrupt() {
            _ = write_pending();
            process::exit(130);
        }
    });
}

fn noted(result: Result<(), Failure>) -> io::Result<()> {
    result.map_err(|failure| {
        *OUTPUT_FAILURE.lock().expect("nothing panics with it held") = Some(failure);
        io::ErrorKind::Other.into()
    })
}

pub fn main(args: &Args) -> Result<(), Failure> {
    let (name, source) = args.script.read()?;
    let program = Program {
        specialised: !args.no_specialise,
        ..args.script.program(&name, &source)
    };
    let held_back = if io::stdout().is_terminal() { 0 } else { 8192 };
    PENDING.lock().expect("the run has not begun").reserve(held_back);
    catch_ctrl_c();
    // SAFETY: a panic ends the process, as does this one run, which has its full stack.
    unsafe { interpreter::stay_on_this_thread() };
    let report = with_stack(|| program.run(Stdout(held_back), Some(Box::new(Stderr))));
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
