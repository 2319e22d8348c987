//! Statements about special methods. The expected values and messages are CPython 3.14's.

mod dispatchers;
mod matrix;
mod updates;
mod wrappers;

use std::cell::RefCell;
use std::rc::Rc;

use special_methods::*;

/// The `repr` of a result, or the last line of the traceback.
fn shown(result: PyResult) -> String {
    result.and_then(|obj| repr(&obj)).unwrap_or_else(|error| error.to_string())
}

/// The last line of the traceback.
#[track_caller]
fn raised<T>(result: PyResult<T>) -> String {
    error_of(result).to_string()
}

/// `lambda *args: value`.
fn returning(value: Owned) -> Owned {
    function("f", move |_, _| Ok(value.clone()))
}

/// An instance of a class `A` whose body binds one name.
fn having(name: &str, value: &PyObject) -> PyResult {
    call(&*new_class("A", &[], &[(name, value)])?, &[])
}

/// An instance of a class `A` whose one method returns `value`.
fn answering(name: &str, value: Owned) -> PyResult {
    having(name, &returning(value))
}
