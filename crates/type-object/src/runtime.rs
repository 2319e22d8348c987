//! Start-up and shut-down, and the hooks by which later chapters join in.

use std::cell::{Cell, RefCell};

use crate::*;

/// When, during readying, a later chapter's step runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// While the type's slots are still only its own.
    BeforeInheriting,
    /// Once the empty slots of the type object have been filled.
    AfterInheriting,
}

/// Something more to do to each type that is readied.
pub type Step = fn(&PyTypeObject) -> PyResult<()>;

struct Runtime {
    chapter: Cell<Option<u32>>,
    types: RefCell<Vec<&'static PyTypeObject>>,
    steps: RefCell<Vec<(Stage, Step)>>,
    at_exit: RefCell<Vec<fn()>>,
}

// SAFETY: nothing in it belongs to a thread.
static RUNTIME: Guarded<Runtime> = unsafe {
    Guarded::new(Runtime {
        chapter: Cell::new(None),
        types: RefCell::new(Vec::new()),
        steps: RefCell::new(Vec::new()),
        at_exit: RefCell::new(Vec::new()),
    })
};

/// Has start-up ready a built-in type, once every chapter has filled its slots.
pub fn add_type(ty: &'static PyTypeObject) {
    RUNTIME.types.borrow_mut().push(ty);
}

/// The built-in types, in the order that they were added.
pub fn builtin_types() -> Vec<&'static PyTypeObject> {
    RUNTIME.types.borrow().clone()
}

/// Adds a step to readying.
pub fn add_step(stage: Stage, step: Step) {
    RUNTIME.steps.borrow_mut().push((stage, step));
}

/// Adds something to do when a program ends. The last one added runs first.
pub fn at_exit(clean_up: fn()) {
    RUNTIME.at_exit.borrow_mut().push(clean_up);
}

pub(crate) fn run_steps(stage: Stage, ty: &PyTypeObject) -> PyResult<()> {
    let steps = || (0..).map_while(|i| RUNTIME.steps.borrow().get(i).copied());
    let run_all = || steps().filter(|s| s.0 == stage).try_for_each(|s| s.1(ty));
    if ty.has(flags::HEAPTYPE) || !is_watched() {
        return run_all();
    }
    // What a static type owns is meant to last, so keep it off the list of live
    // objects.
    let mut result = Ok(());
    leaked_by(|| result = run_all());
    result
}

/// Sets up the model as of `chapter`, unless that has been done.
///
/// # Panics
/// Without the GIL, or if this process has already started from an earlier chapter.
pub fn start(chapter: u32, install: fn()) {
    if let Some(started) = RUNTIME.chapter.get() {
        let advice = "call the later chapter's `run` first";
        return assert!(started >= chapter, "chapter {started} has started: {advice}");
    }
    install();
    // Readying makes objects, so every type needs its sizes before any is readied.
    builtin_types().into_iter().for_each(inherit_layout);
    builtin_types().into_iter().try_for_each(ready).expect("a built-in type is broken");
    RUNTIME.chapter.set(Some(chapter));
}

/// What every chapter's `run` does: take the GIL, start up, run, and look for leaks.
///
/// # Panics
/// If the program ends with an exception, or leaks an object.
pub fn run_chapter(
    chapter: u32,
    install: fn(),
    program: impl FnOnce() -> PyResult<()> + Send,
) {
    with_gil(|| {
        start(chapter, install);
        forbid_leaks(|| {
            let outcome = program().map_err(|error| error.to_string());
            let clean_ups = RUNTIME.at_exit.borrow().clone();
            clean_ups.iter().rev().for_each(|clean_up| clean_up());
            outcome.expect("the program raised an exception");
        });
    });
}
