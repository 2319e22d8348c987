//! The state of the one program that is running on this thread.

use crate::values::counting::is_unseen;
use std::collections::HashMap;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::classes::pins::release_pinned;
use crate::exceptions::{ending, raising};
use crate::module::PyModuleObject;
use crate::prelude::*;
use crate::sealed::LIBRARY_FOLDER;
use crate::values::sizes::LIST_ROOM_UNSURE;

/// A line of a file.
#[derive(Clone, PartialEq)]
pub struct Place {
    /// The file's name, as a traceback gives it.
    pub file: String,
    /// The line, counting from 1.
    pub line: u32,
}

/// The line that is running or, if that is the library's, the reader's line that led to it.
pub fn here() -> Place {
    let is_readers = |frame: &Rc<Frame>| {
        let file = as_str(&frame.code.label.filename).unwrap_or_default();
        !file.starts_with(LIBRARY_FOLDER) && source_line(file, frame.line()).is_some()
    };
    let mut frames = std::iter::successors(current_frame(), |frame| frame.caller());
    match frames.find(is_readers).or_else(current_frame) {
        Some(frame) => {
            let file = as_str(&frame.code.label.filename).unwrap_or("?").into();
            Place { file, line: frame.line() }
        }
        None => {
            Place { file: HOST.with(|host| host.file_name.borrow().clone()), line: 0 }
        }
    }
}

/// Why the program is being unwound, past every `except` and `finally`.
pub enum Halt {
    /// It asked for something that the model lacks.
    Unsupported(Place, String),
    /// Whoever is running it has asked it to stop.
    Interrupted,
}

/// What the running program has instead of a process.
#[derive(Default)]
pub struct Host {
    /// The name of the script.
    pub file_name: RefCell<String>,
    /// The text of each file that has been compiled, for tracebacks.
    pub sources: RefCell<HashMap<String, String>>,
    /// The module `sys`, where a program can replace the streams and the hooks.
    pub sys: RefCell<Option<Owned<PyModuleObject>>>,
    /// The strings that CPython would have interned.
    pub interned: RefCell<HashMap<String, Owned>>,

    /// The folder that is searched first for a module.
    pub script_folder: RefCell<Option<String>>,

    output: RefCell<Option<Box<dyn Write>>>,
    /// How many characters have been printed, counted as JavaScript counts them.
    pub printed: Cell<usize>,
    /// Where standard error goes. With nowhere, it is kept in `errors`.
    error_output: RefCell<Option<Box<dyn Write>>>,
    errors: RefCell<String>,
    /// How much of `errors` does not count towards its limit.
    errors_passed: Cell<usize>,
    /// The code that an exception has asked the process to exit with.
    pub exit_code: Cell<Option<u8>>,
    /// Set once the program has to stop.
    pub halt: RefCell<Option<Halt>>,

    /// Modules and built-in functions, each made once.
    pub singletons: RefCell<HashMap<String, Owned>>,

    /// Whether the collector runs by itself.
    pub collects: Cell<bool>,
}

thread_local! {
    /// The host of the program on this thread.
    pub static HOST: Host = Host::default();
    /// The address beyond which a recursion has used too much of the stack.
static STACK_END: Cell<usize> = const { Cell::new(usize::MAX) };
static HALTED: Cell<bool> = const { Cell::new(false) };

}

const MAX_ERROR_TEXT: usize = 100_000;

/// About as deeply as CPython can compare or show lists within lists.
const DEEPEST: usize = 64_000;

#[inline(never)]
fn stack_position() -> usize {
    let local = 0u8;
    std::hint::black_box(&raw const local).addr()
}

/// Makes the host ready for a new program.
pub fn begin(file_name: &str, source: &str, output: Box<dyn Write>) {
    HALTED.set(false);
    // A page cannot see how much stack it has.
    if !cfg!(target_family = "wasm") {
        STACK_END.set(stack_position().saturating_sub(stack_size() / 4 * 3));
        HAS_ROOM.set(|depth| depth < DEEPEST && stack_position() > STACK_END.get());
    }
    // SAFETY: it looks only at types and fields.
    unsafe { leave_uncounted(is_unseen) };
    set_unraisable_hook(ending::finalizer_failed);
    collect();
    // Like CPython, we collect at safe points and never in the middle of an allocation.
    set_gc_enabled(false);
    LIST_ROOM_UNSURE.set(false);
    set_gc_thresholds([2000, 10, 10]);
    add_source(file_name, source);
    HOST.with(|host| {
        host.file_name.replace(file_name.into());
        host.errors_passed.set(0);
        host.output.replace(Some(output));
        host.printed.set(0);
        host.collects.set(true);
    });
}

/// Lets go of everything, and returns what was written to standard error.
pub fn end() -> String {
    release_pinned();
    HOST.with(|host| {
        // Garbage can hold more where the collector does not look, and a finalizer may ask
        // for a singleton again, even for ever.
        for _ in 0..8 {
            host.sys.take().inspect(|sys| sys.dict().clear());
            drop((host.singletons.take(), host.interned.take()));
            if collect() == 0 {
                break;
            }
        }
        drop((host.sources.take(), host.script_folder.take()));

        close_output();
        host.error_output.take();
        host.errors.take()
    })
}

/// Sends on what has been printed. Anything that is printed later is lost.
pub fn close_output() {
    // A reader who has closed the pipe does not need to hear about it.
    HOST.with(|host| host.output.take().map(|mut output| output.flush()));
}

/// Writes to standard output.
pub fn print(text: &str) -> PyResult<()> {
    check_halt()?;
    let written = HOST.with(|host| {
        let units =
            if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
        host.printed.update(|n| n.wrapping_add(units));
        host.output
            .borrow_mut()
            .as_mut()
            .map(|output| output.write_all(text.as_bytes()))
    });
    if let Some(Err(_)) = written {
        halt(Halt::Interrupted);
    }
    check_halt()
}

/// Sends on whatever has been printed and is waiting in a buffer.
pub fn flush() -> PyResult<()> {
    if let Some(Err(_)) =
        HOST.with(|host| host.output.borrow_mut().as_mut().map(Write::flush))
    {
        halt(Halt::Interrupted);
    }
    check_halt()
}

/// Sends standard error to a writer, as it is written.
pub fn send_errors_to(output: Box<dyn Write>) {
    HOST.with(|host| host.error_output.replace(Some(output)));
}

/// Writes to standard error, unless too much has been kept already.
pub fn complain(text: &str) {
    let is_full = || {
        HOST.with(|host| {
            host.errors.borrow().len() - host.errors_passed.get() >= MAX_ERROR_TEXT
        })
    };
    if !is_full() {
        conclude(text);
        if is_full() {
            conclude("[further error messages are left out]\n");
        }
    }
}

/// Says why the program ended, which is never left out.
pub fn conclude(text: &str) {
    HOST.with(|host| match &mut *host.error_output.borrow_mut() {
        // If standard error has closed, the exit code is all that is left.
        Some(output) => _ = output.write_all(text.as_bytes()),
        None => host.errors.borrow_mut().push_str(text),
    });
}

/// Keeps the first reason that is given.
pub fn halt(reason: Halt) {
    if !HALTED.replace(true) {
        HOST.with(|host| host.halt.replace(Some(reason)));
    }
}

/// Whether `error` is one that no program may catch. If so, the program is now halted.
pub fn halts(error: &PyErr) -> bool {
    if error.class().is(&UNSUPPORTED) {
        halt(Halt::Unsupported(here(), error.message().into()));
    }
    HALTED.get()
}

/// A finalizer cannot pass an error up, so a halt is looked for at every statement.
#[inline]
pub fn check_halt() -> PyResult<()> {
    if HALTED.get() {
        unsupported!("the program has been stopped");
    }
    Ok(())
}

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Has the program raise `KeyboardInterrupt`, at its next call or turn of a loop. Any thread
/// may ask. Returns whether an earlier request is still waiting.
pub fn interrupt() -> bool {
    IS_INTERRUPTED.swap(true, Relaxed)
}

/// Whether there may be anything for [`check_halt`] or [`safe_point`] to do.
#[inline(always)]
pub fn needs_attention() -> bool {
    is_over_threshold() || HALTED.get() || IS_INTERRUPTED.load(Relaxed)
}

/// Collects, if enough has been allocated, and raises if the program has been interrupted.
/// Called after each call and each turn of a loop.
#[inline]
pub fn safe_point() -> PyResult<()> {
    if is_over_threshold() && HOST.with(|host| host.collects.get()) {
        collect_generation(generation_due());
    }
    if IS_INTERRUPTED.load(Relaxed) { Err(keyboard_interrupt()) } else { Ok(()) }
}

#[cold]
fn keyboard_interrupt() -> PyErr {
    IS_INTERRUPTED.store(false, Relaxed);
    raising::error_with(&KEYBOARD_INTERRUPT, Vec::new())
}

/// The one object for `key`, which is made, out of any trace, when first asked for.
pub fn singleton(key: String, make: impl FnOnce() -> PyResult) -> PyResult {
    if let Some(known) = HOST.with(|host| host.singletons.borrow().get(&key).cloned()) {
        return Ok(known);
    }
    let new = untraced(make)?;
    HOST.with(|host| host.singletons.borrow_mut().insert(key, new.clone()));
    Ok(new)
}

/// Keeps a file's text, for tracebacks to quote.
pub fn add_source(file: &str, text: &str) {
    HOST.with(|host| host.sources.borrow_mut().insert(file.into(), text.into()));
}

/// Some lines of such a file, counting from 1.
pub fn source_lines(file: &str, first: u32, last: u32) -> Option<Vec<String>> {
    let before = (first as usize).checked_sub(1)?;
    HOST.with(|host| {
        let sources = host.sources.borrow();
        let lines = sources.get(file)?.lines().take(last as usize).skip(before);
        Some(lines.map(String::from).collect())
    })
}

/// One of them.
pub fn source_line(file: &str, line: u32) -> Option<String> {
    source_lines(file, line, line)?.pop()
}

/// One of the globals of `sys`, if there is such a module yet.
pub fn sys_attribute(name: &str) -> PyResult<Option<Owned>> {
    let sys = HOST.with(|host| host.sys.borrow().clone());
    sys.map_or(Ok(None), |sys| untraced(|| sys.get(name)))
}

/// Lets the next report through, however much has been written, since it says why the
/// program ended.
pub fn make_room_for_errors() {
    HOST.with(|host| host.errors_passed.set(host.errors.borrow().len()));
}
