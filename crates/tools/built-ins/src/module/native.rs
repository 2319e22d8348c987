//! Modules that are written in Rust, and `builtins` above all.

use super::{MODULE_TYPE, PyModuleObject, empty_module};
use crate::exceptions::group_class;
use crate::prelude::*;
use crate::real_names::names_in_module;
use crate::sealed::sealed;
use crate::values::builtins::FUNCTIONS;
use crate::values::dict_tables::copy_of;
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

    /// Gives a native module every name that CPython's has, in the same order. A value that
    /// we lack is sealed. Few programs look at the dictionary, so this waits for one that does.
    pub fn complete(&self) -> PyResult<()> {
        let Some(module) = self.stands_for.get() else { return Ok(()) };
        if self.is_complete.replace(true) {
            return Ok(());
        }
        let (dict, ours) = (self.dict(), copy_of(&self.dict())?);
        dict.clear();
        for name in self.real_names() {
            let lacking = || sealed(&format!("{module}.{name}"), module == "builtins");
            self.add(name, ours.get(intern(name))?.map_or_else(lacking, Ok)?)?;
        }
        dict.merge(&ours)
    }

    /// Refuses a name that we lack, if CPython's module has it.
    pub fn refuse_if_real(&self, name: &str) -> PyResult<()> {
        match self.stands_for.get().filter(|_| !self.is_complete.get()) {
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

native_type! { IMPORTER_TYPE = c"_frozen_importlib.BuiltinImporter", struct Importer { unused } }

/// `builtins`, given the functions that need a frame.
pub fn builtins_module(
    more: &'static [PyMethodDef],
) -> PyResult<Owned<PyModuleObject>> {
    static OPEN: PyMethodDef =
        function_row("open", |_, _| unsupported!("the built-in open"));
    let new = native_module("builtins", FUNCTIONS)?;
    new.add_functions(more)?;
    let names: Vec<_> = names_in_module("builtins").collect();
    for class in builtin_types() {
        if names.contains(&&*class.name()) {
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
        ("__loader__", &IMPORTER_TYPE),
        ("open", &*module_function(native_module("_io", &[])?.as_object(), &OPEN)?),
    ] {
        new.add(name, value.new_ref())?;
    }
    new.complete().map(|()| new)
}
