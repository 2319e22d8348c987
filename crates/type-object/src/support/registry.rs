//! The lists that each chapter's `install` adds to.

use std::cell::RefCell;
use std::ptr;

use object_header::{Guarded, overlooking};

use crate::{PyResult, PyTypeObject, Stage, Step, flags};

/// A static type, and a copy of it from before it was readied.
struct Declaration {
    ty: &'static PyTypeObject,
    copy: PyTypeObject,
    is_builtin: bool,
}

type List<T> = Guarded<RefCell<Vec<T>>>;

// SAFETY: nothing in it belongs to a thread.
static TYPES: List<Declaration> = unsafe { Guarded::new(RefCell::new(Vec::new())) };

// SAFETY: nor in this.
static STEPS: List<(Stage, Step)> = unsafe { Guarded::new(RefCell::new(Vec::new())) };

// SAFETY: nor in this.
static AT_EXIT: List<fn()> = unsafe { Guarded::new(RefCell::new(Vec::new())) };

/// Has start-up ready a built-in type, once every chapter has filled its slots.
pub fn add_type(ty: &'static PyTypeObject) {
    declare(ty, true);
}

/// Notes a static type that is about to be readied, so that that can be undone.
pub(crate) fn note_declaration(ty: &PyTypeObject) {
    declare(ty, false);
}

fn declare(ty: &PyTypeObject, is_builtin: bool) {
    let mut types = TYPES.borrow_mut();
    if !ty.has(flags::HEAPTYPE) && !types.iter().any(|known| known.ty.is(ty)) {
        // SAFETY: a static type lasts for ever, and owns nothing until it is readied.
        let (ty, copy) = unsafe { (&*ptr::from_ref(ty), ptr::read(ty)) };
        types.push(Declaration { ty, copy, is_builtin });
    }
}

/// The built-in types, in the order that they were added.
pub fn builtin_types() -> Vec<&'static PyTypeObject> {
    let types = TYPES.borrow();
    types.iter().filter(|known| known.is_builtin).map(|known| known.ty).collect()
}

/// Adds a step to readying.
pub fn add_step(stage: Stage, step: Step) {
    STEPS.borrow_mut().push((stage, step));
}

pub(crate) fn run_steps(stage: Stage, ty: &PyTypeObject) -> PyResult<()> {
    let steps = STEPS.borrow().clone();
    let run_all = || steps.iter().filter(|s| s.0 == stage).try_for_each(|s| s.1(ty));
    // What a static type owns is meant to last, so it is no leak.
    if ty.has(flags::HEAPTYPE) { run_all() } else { overlooking(run_all) }
}

/// Adds something to do when a program ends. The last one added runs first.
pub fn at_exit(task: fn()) {
    AT_EXIT.borrow_mut().push(task);
}

pub(crate) fn clean_up() {
    let tasks = AT_EXIT.borrow().clone();
    tasks.iter().rev().for_each(|task| task());
}

/// Empties the lists and puts every static type back as it was declared, so that more
/// chapters can be installed. Returns the types that no `install` will add again.
///
/// # Safety
/// Nobody may hold an object.
pub(crate) unsafe fn start_afresh() -> Vec<&'static PyTypeObject> {
    STEPS.take();
    AT_EXIT.take();
    let mut others = Vec::new();
    for Declaration { ty, copy, is_builtin } in TYPES.take() {
        // SAFETY: nothing is using the type. `install` gives a built-in new suites.
        unsafe {
            ty.as_ptr().cast::<PyTypeObject>().write(copy);
            ty.tp_subclasses.set(ptr::null_mut());
            if is_builtin {
                let suites = [&ty.tp_as_number, &ty.tp_as_sequence, &ty.tp_as_mapping];
                suites.iter().for_each(|suite| suite.set(ptr::null()));
            } else {
                others.push(ty);
            }
        }
    }
    others
}
