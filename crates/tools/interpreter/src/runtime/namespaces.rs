//! `locals()`, and `vars()` and `dir()` with no argument.

use crate::prelude::*;
use crate::runtime::frame::{Frame, with_running};

fn snapshot(frame: &Frame) -> PyResult {
    let names = &frame.code.variables;
    // A hidden variable is a comprehension's iterator, there for as long as it runs.
    let comprehending = |(name, field): (&String, &Field)| {
        name.starts_with('.') && name != ".class" && field.get().is_some()
    };
    if frame.code.name == "<module>"
        || names.iter().zip(frame.locals).any(comprehending)
    {
        unsupported!("locals(), vars() and dir() of a module or a comprehension");
    }
    if let Some(namespace) = frame.namespace {
        return Ok(namespace.new_ref());
    }
    let copy = PyDictObject::new()?;
    for &i in frame.code.dying_order.iter().rev() {
        if let Some(value) = frame.value_of(i) {
            copy.insert(intern(&names[i]), &value)?;
        }
    }
    Ok(copy.into_object())
}

/// A class body's namespace itself, or a copy of a function's variables.
pub fn locals() -> PyResult {
    with_running(snapshot).unwrap_or_else(|| unsupported!("locals() outside any frame"))
}

/// `name in globals()`, which is all that globals kept in no dictionary can answer.
pub fn has_global(frame: &Frame, name: &PyObject) -> PyResult<bool> {
    let Some(name) = as_str(name).filter(|name| !name.starts_with("__")) else {
        unsupported!("looking for that in globals()");
    };
    let place = VM.with(|vm| vm.global_names.borrow().iter().position(|n| n == name));
    Ok(place.is_some_and(|i| frame.globals.fields()[i].get().is_some()))
}
