//! Modules that are written in Rust, and `builtins` above all.

use super::{MODULE_TYPE, PyModuleObject, empty_module};
use crate::exceptions::{group_class, name_error};
use crate::prelude::*;
use crate::real_names::names_in_module;
use crate::values::builtins::FUNCTIONS;
use crate::values::quitter::quitter;
use crate::values::slice::ELLIPSIS;

/// A row for a function that sorts out its own arguments. It is given its module first.
pub const fn function_row(name: &'static str, function: CallFunc) -> PyMethodDef {
    PyMethodDef { name, function: MethodFunc::Any(function) }
}

/// The built-in function for a row, whose `__self__` is `module`.
pub fn module_function(module: &PyObject, row: &'static PyMethodDef) -> PyResult {
    cast::<PyMethodDescrObject>(&*new_method_descriptor(&MODULE_TYPE, row)?)?
        .bound_to(module)
}

impl PyModuleObject {
    /// Gives the module a function for each row.
    pub fn add_functions(&self, rows: &'static [PyMethodDef]) -> PyResult<()> {
        let add = |row| module_function(self.as_object(), row);
        rows.iter().try_for_each(|row| self.add(row.name, add(row)?))
    }

    /// Adds a class under its own name.
    pub fn add_type(&self, class: &PyTypeObject) -> PyResult<()> {
        self.add(&name_of(class), class.as_object().new_ref())
    }

    /// Refuses a name that we lack, if CPython's module has it.
    pub fn refuse_if_real(&self, name: &str) -> PyResult<()> {
        match self.stands_for.get() {
            Some(module)
                if ["__spec__", "__loader__"].contains(&name)
                    || self.real_names().any(|real| real == name) =>
            {
                unsupported!("{module}.{name}")
            }
            _ => Ok(()),
        }
    }
}

/// A module that stands for CPython's of this name, with these functions to start with.
pub fn native_module(
    name: &'static str,
    rows: &'static [PyMethodDef],
) -> PyResult<Owned<PyModuleObject>> {
    let new = empty_module(&MODULE_TYPE)?;
    new.stands_for.set(Some(name));
    new.add("__name__", name_object(name))?;
    new.add("__package__", string(""))?;
    new.add_functions(rows).map(|()| new)
}

/// `builtins`, but for the functions that need a frame.
pub fn builtins_module() -> PyResult<Owned<PyModuleObject>> {
    let new = native_module("builtins", FUNCTIONS)?;
    let names: Vec<_> = names_in_module("builtins").collect();
    for class in builtin_types() {
        if names.binary_search(&&*class.name()).is_ok() {
            new.add_type(class)?;
        }
    }
    let group = group_class()?;
    for (name, value) in [
        ("None", &*NONE),
        ("Ellipsis", &ELLIPSIS),
        ("NotImplemented", &NOT_IMPLEMENTED),
        ("False", &boolean(false)),
        ("True", &boolean(true)),
        ("__debug__", &boolean(true)),
        ("ExceptionGroup", &group),
        ("exit", &*quitter("exit")?),
        ("quit", &*quitter("quit")?),
        ("EnvironmentError", &OS_ERROR),
        ("IOError", &OS_ERROR),
    ] {
        new.add(name, value.new_ref())?;
    }
    Ok(new)
}

/// The error for a name that is neither a global nor among `builtins`. If those are
/// ours or a copy, and not a few that the program chose, it may be one that we lack.
#[cold]
pub fn undefined_name(name: &str, builtins: &PyObject) -> PyErr {
    let are_ours = downcast::<PyDictObject>(builtins)
        .is_some_and(|dict| matches!(dict.get(intern("__build_class__")), Ok(Some(_))));
    if are_ours && names_in_module("builtins").any(|real| real == name) {
        return PyErr::new(&UNSUPPORTED, format!("the built-in {name}"));
    }
    name_error(name, format!("name '{name}' is not defined"))
}
