//! `globals()` and `locals()`, and `vars()` and `dir()` with no argument.

use crate::prelude::*;
use crate::runtime::builtins::module;
use crate::runtime::frame::{Frame, with_running};
use crate::runtime::variables::Variables;

fn snapshot(frame: &Frame) -> PyResult {
    let names = &frame.code.variables;
    // A hidden variable is a comprehension's iterator, there for as long as it runs.
    let comprehending = |(name, field): (&String, &Field)| {
        name.starts_with('.') && name != ".class" && field.get().is_some()
    };
    if names.iter().zip(frame.locals).any(comprehending) {
        unsupported!("locals(), vars() and dir() of a comprehension");
    } else if frame.code.name == "<module>" {
        return globals_dict(frame.globals);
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

/// Whether a program might ask for its globals. If so they are kept in a dictionary,
/// which is slower than a row of variables.
pub fn may_be_asked_for(source: &str) -> bool {
    ["globals", "locals()", "vars()", "dir()"].iter().any(|word| source.contains(word))
}

native_type! { LOADER_TYPE = c"SourceFileLoader", struct Loader { unused } }

/// The dictionary that a program's globals start as.
pub fn new_globals_dict() -> PyResult<Owned<PyDictObject>> {
    let file = VM.with(|vm| string(&**vm.file_name.borrow()));
    let entries = [
        ("__name__", name_object("__main__")),
        ("__doc__", none()),
        ("__package__", none()),
        ("__loader__", Loader::blank()?.into_object()),
        ("__spec__", none()),
        ("__builtins__", module("builtins")?),
        ("__file__", file),
        ("__cached__", none()),
    ];
    let new = PyDictObject::new()?;
    entries
        .iter()
        .try_for_each(|(name, value)| new.insert(intern(name), value).map(drop))?;
    Ok(new)
}

pub fn globals_dict(globals: &Variables) -> PyResult {
    match globals.dict.get() {
        Some(dict) => Ok(dict.into_object()),
        None => unsupported!("asking for the globals in so roundabout a way"),
    }
}

/// The built-in function.
pub fn globals() -> PyResult {
    with_running(|frame| globals_dict(frame.globals))
        .unwrap_or_else(|| unsupported!("globals() outside any frame"))
}

/// Whether some global variable refers to `obj`.
pub fn is_a_global(frame: &Frame, obj: &PyObject) -> bool {
    let dict = frame.globals.dict.get();
    let named = dict.iter().flat_map(|dict| dict.pairs().map(|(_, value)| value));
    frame.globals.fields().iter().filter_map(Field::get).chain(named).any(|v| v.is(obj))
}

pub fn install() {
    let ty = Loader::install();
    ty.tp_repr.set(|_| unsupported!("the module's __loader__"));
    ty.tp_getattro.set(|_, _| unsupported!("the module's __loader__"));
}
