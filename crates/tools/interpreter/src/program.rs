//! One run of one program, from its text to its ending.

use std::io::Write;
use std::path::{Path, PathBuf};

use built_ins::exceptions::{ending, report};
use built_ins::host::Halt;
use built_ins::prelude::*;
use machine::evaluate::Main;
use machine::trace::{self, Start, Trace, Wanted};
use machine::{import, shutdown};
use serde::Serialize;

use crate::advice;
use crate::free_lists::reusing_memory;

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It reached its end, or called `sys.exit` with nothing to report.
    Finished,
    /// It has a syntax error, or raised an exception that nothing caught.
    Raised,
    /// It needs something that CPython has and the model lacks.
    Unsupported,
    /// Its output could not be written.
    Interrupted,
}

/// All that there is to say about a run, apart from what it printed.
#[derive(Debug, Serialize)]
pub struct Report {
    /// How it ended.
    pub ending: Ending,
    /// What belongs on standard error: a traceback, or the name of what is unsupported.
    pub errors: String,
    /// What a command that ran the program should exit with.
    #[serde(skip)]
    pub exit_code: u8,
    /// The steps, if they were asked for.
    pub trace: Option<Trace>,
}

/// A program, and how to run it.
#[derive(Clone)]
pub struct Program<'a> {
    /// What tracebacks call its file.
    pub name: &'a str,
    /// Its text.
    pub source: &'a str,
    /// Where the modules beside it are. With no folder, it can read no file at all.
    pub folder: Option<PathBuf>,
    /// What follows its name in `sys.argv`.
    pub arguments: Vec<String>,
    /// Whether to take short cuts. A trace takes none.
    pub specialised: bool,
    /// Whether to record its steps.
    pub traced: bool,
    /// Where to start recording.
    pub start: Start,
    /// The only line to record, with whatever that calls. If the start is one run of that
    /// line, no other run is recorded.
    pub line: Option<u32>,
    /// Whether to record the statements of the modules that it imports, too.
    pub library: bool,
    /// Is given the trace as soon as it is full, since the program may never end.
    pub when_full: Option<fn(&Trace)>,
}

/// The folder that a script imports from: the one that it is really in, past any link.
pub fn folder_of(script: &Path) -> Option<PathBuf> {
    script.canonicalize().ok()?.parent().map(Into::into)
}

impl<'a> Program<'a> {
    /// A program that stands alone, and is to be run as quickly as it can be.
    pub fn new(name: &'a str, source: &'a str) -> Self {
        let (folder, arguments, line) = Default::default();
        Self {
            name,
            source,
            folder,
            arguments,
            specialised: true,
            traced: false,
            library: false,
            start: Start::Beginning,
            line,
            when_full: None,
        }
    }

    /// Runs it, writing what it prints to `output`. Standard error goes to `errors` as it
    /// happens or, with nowhere to go, into the report.
    pub fn run(
        &self,
        output: impl Write + Send + 'static,
        errors: Option<Box<dyn Write + Send>>,
    ) -> Report {
        enter(|| {
            if let Some(errors) = errors {
                host::send_errors_to(errors);
            }
            self.run_here(Box::new(output))
        })
    }

    pub(crate) fn run_here(&self, output: Box<dyn Write>) -> Report {
        let source = machine::with_plain_newlines(self.source);
        self.prepare(&source, output);
        let main = Main::compile(self.name, &source, self.traced);
        let imports = main.as_ref().map(Main::imports).unwrap_or_default();
        let (outcome, trace) = match main {
            Err(error) => (ending::uncaught(&error), None),
            Ok(main) if self.traced => {
                let Self { start, line, library, when_full, .. } = *self;
                let wanted = Wanted { start, line, library, when_full };
                let (outcome, trace) =
                    trace::recording(self.name, wanted, || self.execute(main));
                (outcome, Some(trace))
            }
            Ok(main) => (self.execute(main), None),
        };
        let (ending, exit_code) = match HOST.with(|host| host.halt.take()) {
            None if outcome == 0 => (Ending::Finished, 0),
            None => (Ending::Raised, outcome),
            Some(Halt::Interrupted) => (Ending::Interrupted, 0),
            Some(Halt::Unsupported(place, what)) => {
                host::conclude(&report::unsupported(&place, &what));
                let folder = self.folder.as_deref();
                host::conclude(&advice::after_refusal(&imports, place.line, folder));
                (Ending::Unsupported, 3)
            }
        };
        Report { ending, errors: host::end(), exit_code, trace }
    }

    fn prepare(&self, source: &str, output: Box<dyn Write>) {
        specialise(self.specialised && !self.traced);
        host::begin(self.name, source, output);
        let folder =
            self.folder.as_ref().map(|path| path.to_string_lossy().into_owned());
        import::MAY_READ_FILES.set(folder.is_some());
        HOST.with(|host| host.script_folder.replace(folder));
        modules::ARGUMENTS.set([&[self.name.into()], &self.arguments[..]].concat());
    }

    /// Gives the code to exit with.
    fn execute(&self, main: Main) -> u8 {
        let outcome = import::main_module(self.name).and_then(|module| {
            let code =
                main.run(&module.dict()).map_or_else(|e| report_uncaught(&e), |()| 0);
            modules::atexit::run_exit_functions();
            shutdown::shut_down(module).map(|()| code)
        });
        modules::atexit::forget_exit_functions();
        outcome.unwrap_or_else(|error| ending::uncaught(&error))
    }
}

/// What a package lacks, no installed one would supply.
fn names_a_submodule(error: &PyErr) -> bool {
    let name = error.instance().and_then(|error| get_attr(error, "name").ok());
    name.as_deref().and_then(as_str).is_some_and(|name| name.contains('.'))
}

fn report_uncaught(error: &PyErr) -> u8 {
    let code = ending::uncaught(error);
    if error.matches(&MODULE_NOT_FOUND_ERROR) && !names_a_submodule(error) {
        host::conclude(advice::NO_PACKAGES);
    }
    code
}

/// Takes the GIL and starts the model.
pub(crate) fn enter<R: Send>(task: impl FnOnce() -> R + Send) -> R {
    crate::CHAPTER.enter(|| {
        // What the built-in types own lasts for ever, so the collector need not look at it.
        freeze();
        reusing_memory(task)
    })
}
