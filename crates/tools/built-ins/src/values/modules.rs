//! `import`, and the type of the modules that there are: `sys`, `gc` and `builtins`.

use crate::exceptions::types::exception_class;
use crate::prelude::*;
use crate::real_names::names_in_module;

native_type! { MODULE_TYPE = c"module", struct Module { name } }

type Finder = fn(&str, &str) -> PyResult<Option<Owned>>;

/// Finds a name in a module.
pub static MODULE_ATTRIBUTE: Hook<Finder> = Hook::new(|_, _| Ok(None));

pub const fn function_row(name: &'static str, function: CallFunc) -> PyMethodDef {
    PyMethodDef { name, function: MethodFunc::Any(function) }
}

pub fn module(name: &str) -> PyResult {
    host::singleton(name.into(), || {
        Module::blank()
            .inspect(|new| new.name.set(string(name)))
            .map(Owned::into_object)
    })
}

pub fn module_name(obj: &PyObject) -> Option<String> {
    as_str(&*downcast::<Module>(obj)?.name.get()?).map(String::from)
}

/// The function called `name`, if it is among these of the module `owner`.
pub fn function_in(
    owner: &str,
    rows: &'static [PyMethodDef],
    name: &str,
) -> PyResult<Option<Owned>> {
    let Some(row) = rows.iter().find(|row| row.name == name) else { return Ok(None) };
    let make = || {
        cast::<PyMethodDescrObject>(&*new_method_descriptor(&MODULE_TYPE, row)?)?
            .bound_to(&*module(owner)?)
    };
    host::singleton(format!("{owner}.{name}"), make).map(Some)
}

pub fn no_arguments(function: &str, args: Args) -> PyResult<()> {
    if !args.is_empty() {
        unsupported!("{function}() with arguments");
    }
    Ok(())
}

/// `import name`, or `from module import name`.
pub fn import(from: Option<&str>, name: &PyUnicodeObject) -> PyResult {
    let wanted = from.unwrap_or(name.as_str());
    if !["sys", "gc", "builtins"].contains(&wanted) {
        unsupported!("the module {wanted}");
    }
    let module = module(wanted)?;
    match from
        .map(|_| catch(&ATTRIBUTE_ERROR, object_get_attr(&module, name)))
        .transpose()?
    {
        None => Ok(module),
        Some(Some(value)) => Ok(value),
        Some(None) => raise!(
            exception_class("ImportError"),
            "cannot import name '{name}' from '{wanted}' (unknown location)"
        ),
    }
}

fn module_get_attr(obj: &PyObject, name: &PyObject) -> PyResult {
    let (module, text) =
        (module_name(obj).unwrap_or_default(), attribute_name(name)?.as_str());
    let found = match &*module {
        _ if text == "__name__" => Some(name_object(&module)),
        _ => MODULE_ATTRIBUTE.get()(&module, text)?,
    };
    match found {
        Some(found) => Ok(found),
        _ if names_in_module(&module).any(|real| real == text) => {
            unsupported!("{module}.{text}")
        }
        _ => catch(&ATTRIBUTE_ERROR, generic_get_attr(obj, name))?.ok_or_else(|| {
            PyErr::new(
                &ATTRIBUTE_ERROR,
                format!("module '{module}' has no attribute '{text}'"),
            )
        }),
    }
}

pub fn install() {
    let ty = Module::install();
    ty.tp_getattro.set(module_get_attr);
    ty.tp_setattro.set(|_, _, _| unsupported!("changing a module"));
    ty.tp_repr.set(|obj| {
        Ok(format!("<module '{}' (built-in)>", module_name(obj).unwrap_or_default()))
    });
}
