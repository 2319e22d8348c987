//! `pyobj inspect`: reads an object of a real CPython.
//!
//! The library and two scripts are unpacked into a temporary folder. The scripts answer
//! by leaving files there, since the user's code may print anything and exit anyhow:
//! `refused`, or else `started` and then any of `unreadable`, `raised`, `interrupted` and
//! `report`. The last is empty if the report has gone to standard output.

use std::env::consts::DLL_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use live_cpython::MINOR_VERSIONS;
use tempfile::TempDir;

use crate::failure::{EXIT_CODES, Failure, print};

const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/library"));
const WHY_NO_LIBRARY: &str = include_str!(concat!(env!("OUT_DIR"), "/why-not"));
const DEFAULT_PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const EXAMPLES: &str = "\
Examples:
  pyobj inspect '2**70'
  pyobj inspect --python python3.15 '(1, 2.5, None)'
  pyobj inspect --file shapes.py Circle.radius
  pyobj inspect --file server.py --holders --instance Session";
const OWN_CODES: &str = "Here, though, any code but 0 from sys.exit gives 1.";

/// Read an object of a real CPython with the book's structs
///
/// Evaluates EXPRESSION in CPython, then prints the object's size, its fields with their
/// byte ranges, and its type's filled slots with the class that each came from. Given a
/// class, it lists the slots of that class. One of the references counted is pyobj's.
///
/// It reads the 64-bit builds of CPython 3.12 to 3.15, the free-threaded ones from 3.14,
/// and refuses any other.
#[derive(clap::Args)]
#[command(after_help = format!("{EXAMPLES}\n\n{EXIT_CODES}\n{OWN_CODES}"))]
pub struct Args {
    /// A Python expression, quoted to keep it from the shell
    #[arg(allow_hyphen_values = true)]
    expression: OsString,

    /// Run this Python file first, as __main__; the expression can use its names
    ///
    /// If the file raises, exits or is stopped with Ctrl-C, the object is still read, and
    /// the exception is in sys.last_exc.
    #[arg(short, long)]
    file: Option<PathBuf>,

    /// Show what keeps the object alive, and not its fields
    #[arg(long)]
    holders: bool,

    /// Take the expression to be a class, and read one of its living instances
    #[arg(long)]
    instance: bool,

    /// The interpreter: a path, or a command on PATH
    #[arg(short, long, default_value = DEFAULT_PYTHON)]
    python: PathBuf,
}

pub fn main(args: &Args) -> Result<(), Failure> {
    if LIBRARY.is_empty() {
        return Err(Failure::Unsupported(format!(
            "this pyobj cannot inspect, because the library that it loads into CPython \
             could not be built:\n{WHY_NO_LIBRARY}"
        )));
    }
    let folder = unpack().map_err(|error| {
        Failure::Usage(format!("cannot write to the temporary folder: {error}"))
    })?;
    outlast_ctrl_c(folder.path().into());
    let status = run_python(args, folder.path())?;

    let answer = |name| fs::read(folder.path().join(name)).ok();
    let text = |name| answer(name).map(|b| String::from_utf8_lossy(&b).into_owned());
    let python = args.python.display();
    let report = answer("report");
    print(report.as_deref().unwrap_or_default())?;
    if let Some(what) = text("refused") {
        let (oldest, newest) = MINOR_VERSIONS.into_inner();
        Err(Failure::Unsupported(format!(
            "{python} is {what}\nOnly the 64-bit builds of CPython 3.{oldest} to \
             3.{newest} can be read, the free-threaded ones from 3.14. Choose one with --python."
        )))
    } else if let Some(message) = text("unreadable") {
        Err(Failure::Usage(message))
    } else if let Some(message) = text("raised") {
        Err(Failure::Raised(message))
    } else if answer("interrupted").is_some() || INTERRUPTED.load(Relaxed) {
        Err(Failure::Reported(130))
    } else if report.is_some() {
        Ok(())
    } else if answer("started").is_some() {
        Err(Failure::Raised(format!("{python} ended with nothing read ({status})")))
    } else {
        Err(Failure::Usage(format!(
            "{python} did not run as Python ({status}). Choose another with --python."
        )))
    }
}

fn library_in(folder: &Path) -> PathBuf {
    folder.join("inspector").with_extension(DLL_EXTENSION)
}

fn unpack() -> io::Result<TempDir> {
    let folder = TempDir::with_prefix("pyobj-")?;
    fs::write(folder.path().join("gate.py"), inspector::GATE)?;
    fs::write(folder.path().join("probe.py"), inspector::PROBE)?;
    fs::write(library_in(folder.path()), LIBRARY)?;
    Ok(folder)
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Python hears Ctrl-C too, and we wait for its report, unless it is pressed again.
fn outlast_ctrl_c(folder: PathBuf) {
    // This fails if whoever started us has asked that Ctrl-C be ignored.
    _ = ctrlc::try_set_handler(move || {
        if INTERRUPTED.swap(true, Relaxed) {
            _ = fs::remove_dir_all(&folder);
            process::exit(130);
        }
    });
}

fn run_python(args: &Args, folder: &Path) -> Result<ExitStatus, Failure> {
    let cannot_run = |error: io::Error| {
        let python = args.python.display();
        Failure::Usage(format!(
            "cannot run {python}: {error}. Choose an interpreter with --python."
        ))
    };
    let mut child = Command::new(&args.python)
        .arg("-u")
        .arg(folder.join("gate.py"))
        .args([MINOR_VERSIONS.start(), MINOR_VERSIONS.end()].map(usize::to_string))
        .arg(library_in(folder))
        .arg(if args.holders { "holders" } else { "fields" })
        .arg(if args.instance { "instance" } else { "value" })
        .arg(&args.expression)
        .args(&args.file)
        .stdout(Stdio::piped())
        .spawn()
        .map_err(cannot_run)?;

    // Passing on what the user's code prints means that we, not it, meet a closed pipe.
    let mut output = child.stdout.take().expect("it was piped");
    let mut buffer = [0; 8192];
    while let count @ 1.. = output.read(&mut buffer).map_err(cannot_run)? {
        if let Err(failure) = print(&buffer[..count]) {
            child.kill().and_then(|()| child.wait()).map_err(cannot_run)?;
            return Err(failure);
        }
    }
    child.wait().map_err(cannot_run)
}
