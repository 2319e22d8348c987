//! An exception with nowhere to go, because nobody called the code that raised it.

use std::cell::Cell;

use crate::*;

/// Hears of an exception from the `__del__` of an object.
pub type UnraisableHook = fn(&PyObject, PyErr);

thread_local!(static HOOK: Cell<UnraisableHook> = const { Cell::new(print_unraisable) });

/// `sys.unraisablehook = hook`, for the rest of this `run`.
pub fn set_unraisable_hook(hook: UnraisableHook) {
    HOOK.set(hook);
}

pub(crate) fn report_unraisable(obj: &PyObject, error: PyErr) {
    HOOK.get()(obj, error);
}

fn print_unraisable(obj: &PyObject, error: PyErr) {
    eprintln!(
        "Exception ignored while calling deallocator of '{}':\n{error}",
        type_of(obj)
    );
}
