//! An exception with nowhere to go, because nobody called the code that raised it.

use std::cell::Cell;

use object_header::PyObject;
use type_object::{PyErr, type_of};

/// Hears of an exception from the `__del__` of an object.
pub type UnraisableHook = fn(&PyObject, PyErr);

thread_local! {
    static HOOK: Cell<UnraisableHook> = const { Cell::new(print_unraisable) };
}

/// `sys.unraisablehook = hook`, for the rest of this `run`.
///
/// ```
/// use special_methods::*;
/// use std::sync::OnceLock;
///
/// static HEARD: OnceLock<String> = OnceLock::new();
///
/// run(|| {
///     set_unraisable_hook(|_, error| drop(HEARD.set(error.to_string())));
///     let fail = def("__del__", ["self"], |_| raise!(VALUE_ERROR, "too late"));
///     let class = new_class("Noisy", &[], &[("__del__", &fail)])?;
///     class.tp_finalize.get().unwrap()(&*call(&class, &[])?);
///     Ok(())
/// });
/// assert_eq!(HEARD.get().unwrap(), "ValueError: too late");
/// ```
pub fn set_unraisable_hook(hook: UnraisableHook) {
    HOOK.set(hook);
}

/// Tells the hook of an exception that has nowhere to go.
pub fn report_unraisable(obj: &PyObject, error: PyErr) {
    HOOK.get()(obj, error);
}

fn print_unraisable(obj: &PyObject, error: PyErr) {
    let ty = type_of(obj);
    eprintln!("Exception ignored while calling deallocator of '{ty}':\n{error}");
}
