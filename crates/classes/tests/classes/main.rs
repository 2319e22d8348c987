//! Statements about Python's classes. The expected values and messages are CPython 3.14's.

mod hierarchies;
mod instances;
mod lifetime;
mod names;
mod shared_keys;
mod statement;
mod strings;

use classes::*;

/// The last line of the traceback.
#[track_caller]
fn raised<T>(result: PyResult<T>) -> String {
    error_of(result).to_string()
}

/// `class name(*bases): pass`.
fn class(name: &str, bases: &[&PyObject]) -> PyResult<Owned<PyTypeObject>> {
    new_class(name, bases, &[])
}

/// `type(name, (), namespace)`.
fn call_type(name: &str, namespace: &[(&PyObject, &PyObject)]) -> PyResult {
    call(TYPE_TYPE, &[&string(name), &tuple([]), &*dict(namespace)?])
}

fn names(classes: &[Owned<PyTypeObject>]) -> String {
    classes.iter().map(|class| name_of(class)).collect::<Vec<_>>().join(" ")
}
