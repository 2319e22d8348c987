//! The state of the one program that is running on this thread.

use std::collections::HashMap;
use std::io::Write;

use super::pins::release_pinned;
use crate::prelude::*;
use crate::runtime::{counts, exception, frame, report};
use crate::values::sizes::LIST_ROOM_UNSURE;

/// Why the program is being unwound, past every `except` and `finally`.
pub enum Halt {
    Unsupported(u32, String),
    Interrupted,
}

#[derive(Default)]
pub struct Vm {
    pub file_name: RefCell<String>,
    pub source: RefCell<String>,

    output: RefCell<Option<Box<dyn Write>>>,
    /// How many characters have been printed, counted as JavaScript counts them.
    pub printed: Cell<usize>,
    errors: RefCell<String>,
    pub halt: RefCell<Option<Halt>>,

    /// Modules and built-in functions, each made once.
    pub singletons: RefCell<HashMap<String, Owned>>,
    /// The address of each constant, and how many more references we hold than CPython.
    pub constants: RefCell<HashMap<usize, Option<usize>>>,
    /// Whether the collector runs by itself.
    pub collects: Cell<bool>,
}

thread_local! {
    pub static VM: Vm = Vm::default();
    static HALTED: Cell<bool> = const { Cell::new(false) };
    /// The line that is running.
    pub static LINE: Cell<u32> = const { Cell::new(0) };
}

const MAX_ERROR_TEXT: usize = 100_000;

pub fn begin(file_name: &str, source: &str, output: Box<dyn Write>) {
    HALTED.set(false);
    frame::DEPTH_LIMIT.set(frame::RECURSION_DEPTH);
    // SAFETY: it looks only at types and fields.
    unsafe { leave_uncounted(counts::is_unseen) };
    set_unraisable_hook(report_unraisable);
    collect();
    // Like CPython, we collect at safe points and never in the middle of an allocation.
    set_gc_enabled(false);
    LIST_ROOM_UNSURE.set(false);
    set_gc_thresholds([2000, 10, 10]);
    VM.with(|vm| {
        vm.file_name.replace(file_name.into());
        vm.source.replace(source.into());
        vm.output.replace(Some(output));
        vm.printed.set(0);
        vm.collects.set(true);
    });
}

/// Lets go of everything, and returns what was written to standard error.
pub fn end() -> String {
    release_pinned();
    VM.with(|vm| {
        drop((vm.singletons.take(), vm.constants.take()));
        collect();

        // A reader who has closed the pipe does not need to hear about it.
        vm.output.take().map(|mut output| output.flush());
        vm.errors.take()
    })
}

pub fn print(text: &str) -> PyResult<()> {
    check_halt()?;
    let written = VM.with(|vm| {
        vm.printed
            .update(|n| n + if is_tracing() { text.encode_utf16().count() } else { 0 });
        vm.output.borrow_mut().as_mut().map(|output| output.write_all(text.as_bytes()))
    });
    if let Some(Err(_)) = written {
        halt(Halt::Interrupted);
    }
    check_halt()
}

/// Writes to standard error.
pub fn complain(text: &str) {
    VM.with(|vm| {
        let mut errors = vm.errors.borrow_mut();
        if errors.len() < MAX_ERROR_TEXT {
            errors.push_str(text);
            if errors.len() >= MAX_ERROR_TEXT {
                errors.push_str("[further error messages are left out]\n");
            }
        }
    });
}

/// Keeps the first reason that is given.
pub fn halt(reason: Halt) {
    if !HALTED.replace(true) {
        VM.with(|vm| vm.halt.replace(Some(reason)));
    }
}

/// Whether `error` is one that no program may catch. If so, the program is now halted.
pub fn halts(error: &PyErr) -> bool {
    if error.class().is(&UNSUPPORTED) {
        halt(Halt::Unsupported(LINE.get(), error.message().into()));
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

/// Collects, if enough has been allocated. Called after each call and each turn of a loop.
#[inline]
pub fn safe_point() {
    if gc_counts()[0] > gc_thresholds()[0] && VM.with(|vm| vm.collects.get()) {
        collect_generation(generation_due());
    }
}

/// The one object for `key`, which is made, out of any trace, when first asked for.
pub fn singleton(key: String, make: impl FnOnce() -> PyResult) -> PyResult {
    if let Some(known) = VM.with(|vm| vm.singletons.borrow().get(&key).cloned()) {
        return Ok(known);
    }
    let new = untraced(make)?;
    VM.with(|vm| vm.singletons.borrow_mut().insert(key, new.clone()));
    Ok(new)
}

fn report_unraisable(obj: &PyObject, error: PyErr) {
    if !halts(&error)
        && let Ok(raised) = exception::instance_of(&error)
    {
        let deallocator = type_lookup(type_of(obj), intern("__del__")).ok().flatten();
        let name = deallocator.and_then(|f| repr(&f).ok()).unwrap_or_default();
        complain(&format!(
            "Exception ignored while calling deallocator {name}:\n{}",
            report::traceback(&raised)
        ));
    }
}
