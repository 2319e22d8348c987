//! The usual ways to run a program, each in one call.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use built_ins::prelude::leaked_by;

use crate::program::{Program, Report, enter};

/// Runs a program, writing what it prints to `output`. `name` is for tracebacks.
pub fn run(
    name: &str,
    source: &str,
    output: impl Write + Send + 'static,
    traced: bool,
) -> Report {
    Program { traced, ..Program::new(name, source) }.run(output, None)
}

/// Like [`run`], but returns what the program prints.
pub fn capture(name: &str, source: &str, traced: bool) -> (String, Report) {
    Program { traced, ..Program::new(name, source) }.capture()
}

/// Runs a program, and gives its output, its report, and the types of any objects that
/// outlive it.
pub fn audit(source: &str) -> (String, Report, Vec<String>) {
    enter(|| {
        let mut outcome = None;
        let leaked =
            leaked_by(|| outcome = Some(Program::new("", source).capture_here()));
        let (output, report) = outcome.expect("it has run");
        (output, report, leaked.into_iter().map(|object| object.type_name).collect())
    })
}

/// The same, for the leaks alone.
pub fn leaks_of(source: &str) -> Vec<String> {
    audit(source).2
}

#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Vec<u8>>>);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Program<'_> {
    /// Runs it, and returns what it prints.
    pub fn capture(&self) -> (String, Report) {
        enter(|| self.capture_here())
    }

    fn capture_here(&self) -> (String, Report) {
        let output = Shared::default();
        let report = self.run_here(Box::new(output.clone()));
        (String::from_utf8_lossy(&output.0.take()).into(), report)
    }
}
