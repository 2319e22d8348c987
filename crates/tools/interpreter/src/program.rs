//! One run of one program, from its text to its ending.

use std::io::{self, Write};

use serde::Serialize;

use crate::compile::{self, Refusal};
use crate::free_lists::reusing_memory;
use crate::prelude::*;
use crate::runtime::frame::Frame;
use crate::runtime::namespaces::new_globals_dict;
use crate::runtime::shutdown::{new_globals, shut_down};
use crate::runtime::vm::Halt;
use crate::runtime::{counts, exception, report};
use crate::trace::{self, Trace};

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
    /// Its output could not be written, or its trace is full.
    Interrupted,
}

impl Ending {
    /// What to exit with, unless the program chose.
    fn exit_code(self) -> u8 {
        match self {
            Ending::Finished | Ending::Interrupted => 0,
            Ending::Raised => 1,
            Ending::Unsupported => 3,
        }
    }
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

/// Runs a program, writing what it prints to `output`. `name` is for tracebacks.
pub fn run(
    name: &str,
    source: &str,
    output: impl Write + Send + 'static,
    traced: bool,
) -> Report {
    enter(|| {
        specialise(!traced);
        run_here(name, source, Box::new(output), traced)
    })
}

/// The same with no trace, and with standard error written to `errors` as it happens.
pub fn run_to(
    name: &str,
    source: &str,
    output: impl Write + Send + 'static,
    errors: impl Write + Send + 'static,
) -> Report {
    enter(|| {
        specialise(true);
        vm::send_errors_to(Box::new(errors));
        run_here(name, source, Box::new(output), false)
    })
}

/// [`run`] with no short cuts, so that every operation goes through the chapters' code.
pub fn run_in_full(
    name: &str,
    source: &str,
    output: impl Write + Send + 'static,
    traced: bool,
) -> Report {
    enter(|| run_here(name, source, Box::new(output), traced))
}

/// Takes the GIL and starts the model.
fn enter<R: Send>(task: impl FnOnce() -> R + Send) -> R {
    crate::CHAPTER.enter(|| {
        // What the built-in types own lasts for ever, so the collector need not look at it.
        freeze();
        specialise(false);
        reusing_memory(task)
    })
}

fn run_here(name: &str, source: &str, output: Box<dyn Write>, traced: bool) -> Report {
    let source = source
        .strip_prefix('\u{feff}')
        .unwrap_or(source)
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    crate::runtime::frame::DEPTH_LIMIT.set(crate::runtime::frame::RECURSION_DEPTH);
    // SAFETY: it looks only at types and fields.
    unsafe { leave_uncounted(counts::is_unseen) };
    vm::begin(name, &source, output);
    let (ending, trace) = match compile::module(&source, traced) {
        Ok(module) => trace::recording(traced, || execute(&module)),
        Err(refusal) => (refuse(&refusal, &source), None),
    };
    let chosen = VM.with(|vm| vm.exit_code.take()).filter(|_| ending == Ending::Raised);
    let exit_code = chosen.unwrap_or(ending.exit_code());
    Report { ending, errors: vm::end(), exit_code, trace }
}

/// Like [`run`], but returns what the program prints.
pub fn capture(name: &str, source: &str, traced: bool) -> (String, Report) {
    enter(|| capture_here(name, source, traced))
}

fn capture_here(name: &str, source: &str, traced: bool) -> (String, Report) {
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

    specialise(!traced);
    let output = Shared::default();
    let report = run_here(name, source, Box::new(output.clone()), traced);
    (String::from_utf8_lossy(&output.0.take()).into(), report)
}

/// Traces a program or, given a line, only that line and whatever it calls.
pub fn trace_line(name: &str, source: &str, line: Option<u32>) -> (String, Report) {
    enter(|| {
        trace::choose_line(line);
        capture_here(name, source, true)
    })
}

/// Runs a program, and gives its output, its report, and the types of any objects that
/// outlive it.
pub fn audit(source: &str) -> (String, Report, Vec<String>) {
    enter(|| {
        let mut outcome = None;
        let leaked = leaked_by(|| outcome = Some(capture_here("", source, false)));
        let (output, report) = outcome.expect("it has run");
        (output, report, leaked.into_iter().map(|object| object.type_name).collect())
    })
}

/// The same, for the leaks alone.
pub fn leaks_of(source: &str) -> Vec<String> {
    audit(source).2
}

fn refuse(refusal: &Refusal, source: &str) -> Ending {
    match refusal {
        Refusal::Syntax(offset, message) => {
            let before = source.get(..*offset).unwrap_or("");
            let line = before.matches('\n').count() as u32 + 1;
            let column =
                before.rsplit('\n').next().unwrap_or("").chars().count() as u32 + 1;
            let is_indentation = [" indented block", " indentation"]
                .iter()
                .any(|words| message.contains(words));
            let class = if is_indentation { &INDENTATION_ERROR } else { &SYNTAX_ERROR };
            let file = vm::here().file;
            let text = vm::source_line(&file, line);
            exception::uncaught(&exception::syntax_error(
                class,
                message,
                &file,
                line,
                column,
                text.as_deref(),
            ));
            Ending::Raised
        }
        Refusal::Unsupported(line, what) => {
            vm::conclude(&report::unsupported(
                &vm::Place { line: *line, ..vm::here() },
                what,
            ));
            Ending::Unsupported
        }
    }
}

fn execute(module: &compile::Module) -> Ending {
    let constants =
        module.constants.iter().map(|known| (known.value.id(), known.surplus()));
    VM.with(|vm| vm.constants.replace(constants.collect()));

    counts::ARE_LOANS_NOTED.set(module.is_counted);

    let (globals, locals) =
        (new_globals(module.global_names.len()), module.code.blank_locals());
    if module.shows_globals {
        globals.dict.set(new_globals_dict().expect("out of memory"));
    }
    let frame = Frame::new(&module.code, &locals, &globals, None);
    let outcome = trace::with_globals(&module.global_names, &globals, || {
        frame.run(|frame| module.code.body.run(frame))
    });
    let ending =
        outcome.map_or_else(|error| exception::uncaught(&error), |_| Ending::Finished);
    frame.finish();
    shut_down(globals);
    match VM.with(|vm| vm.halt.take()) {
        None => ending,
        Some(Halt::Interrupted) => Ending::Interrupted,
        Some(Halt::Unsupported(place, what)) => {
            refuse(&Refusal::Unsupported(place.line, what), "")
        }
    }
}
