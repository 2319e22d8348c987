//! Statements about Python's attributes. Expected values come from CPython 3.14.

mod cache;
mod lookup;
mod methods;
mod slots;
mod super_object;

use attributes::*;

/// What Python's prompt would show: the `repr`, or the last line of the traceback.
fn shown(result: PyResult) -> String {
    result.and_then(|value| repr(&value)).unwrap_or_else(|error| error.to_string())
}

/// Checks that an operation raises `class` with exactly this message.
#[track_caller]
fn raises<T>(result: PyResult<T>, class: &PyTypeObject, message: &str) {
    assert_eq!(error_of(result).to_string(), format!("{class}: {message}"));
}

/// An instance of a new class with this body.
fn instance(name: &str, body: Body) -> PyResult {
    call(&*new_class(name, &[], body)?, &[])
}
