//! Statements about Python's `property`. Expected values come from CPython 3.14.

mod access;
mod constructor;
mod copies;
mod docstrings;
mod names;
mod subclasses;
mod tables;

use property::*;

/// What Python's prompt would show: the `repr`, or the last line of the traceback.
fn shown(result: PyResult) -> String {
    result.and_then(|value| repr(&value)).unwrap_or_else(|error| error.to_string())
}

fn attr(obj: &PyObject, name: &'static str) -> String {
    shown(get_attr(obj, name))
}

fn failure<T>(result: PyResult<T>) -> String {
    error_of(result).to_string()
}

fn property(args: &[&PyObject]) -> PyResult {
    call(&PROPERTY_TYPE, args)
}

/// A function that takes anything and returns its own name.
fn plain(name: &'static str) -> Owned {
    function(name, move |_, _| Ok(string(name)))
}

fn documented(name: &'static str, doc: &str) -> PyResult {
    let new = plain(name);
    set_attr(&new, "__doc__", &string(doc))?;
    Ok(new)
}

/// An instance of `class A: x = descriptor`.
fn holder(descriptor: &PyObject) -> PyResult {
    let class = new_class("A", &[], &[("x", descriptor)])?;
    call(&class, &[])
}

/// An object that raises `ValueError(name)` when that attribute is read or written.
fn failing_on(name: &'static str) -> PyResult {
    let fail = function("fail", move |_, _| raise!(VALUE_ERROR, "{name}"));
    let class = new_class("Bad", &[], &[(name, &*property(&[&fail, &fail])?)])?;
    call(&class, &[])
}

/// `p.__init__(*positional)`.
fn init_again(p: &PyObject, positional: &[&PyObject]) -> PyResult<()> {
    PROPERTY_TYPE.tp_init.get().unwrap()(p, Args { positional, keywords: &[] })
}
