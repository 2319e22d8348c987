//! The built-in names, with those that need a frame.

use super::frame::{Frame, with_running};
use super::namespaces::{globals, locals};
use crate::prelude::*;
use crate::values::introspection::{dir_of, vars_of};
use crate::values::reductions::sorted;
use built_ins::module::{
    PyModuleObject, builtins_module, cannot_import, function_row as f, undefined_name,
};

/// Globals that CPython gives every module.
const MODULE_ATTRIBUTES: [&str; 5] =
    ["__file__", "__builtins__", "__cached__", "__annotate__", "__annotations__"];

pub fn builtin(name: &str) -> PyResult<Option<Owned>> {
    let builtins = module("builtins")?;
    match name {
        "__name__" => Ok(Some(name_object("__main__"))),
        "__builtins__" => Ok(Some(builtins)),
        _ if MODULE_ATTRIBUTES.contains(&name) || name == "__package__" => {
            unsupported!("the built-in {name}")
        }
        _ => match untraced(|| cast::<PyModuleObject>(&builtins)?.get(name))? {
            None => catch(&NAME_ERROR, Err(untraced(|| undefined_name(name)))),
            found => Ok(found),
        },
    }
}

pub fn module(name: &str) -> PyResult {
    vm::singleton(name.into(), || {
        Ok(match name {
            "sys" => super::sys::module()?,
            "gc" => super::gc::module()?,
            "builtins" => builtins_module()
                .and_then(|new| new.add_functions(WITH_FRAMES).map(|()| new))?,
            _ => unsupported!("the module {name}"),
        }
        .into_object())
    })
}

pub fn import(from: Option<&str>, name: &PyUnicodeObject) -> PyResult {
    let module = module(from.unwrap_or(name.as_str()))?;
    if from.is_none() {
        return Ok(module);
    }
    catch(&ATTRIBUTE_ERROR, object_get_attr(&module, name))?
        .ok_or_else(|| cannot_import(&module, name))
}

/// The class that the running method is written in, and the method's first argument.
fn implicit_arguments(frame: &Frame) -> PyResult<[Owned; 2]> {
    let complaint = |text: &str| PyErr::new(&RUNTIME_ERROR, format!("super(): {text}"));
    let code = frame.code;
    if code.parameters.positional == 0 {
        return Err(complaint("no arguments"));
    }
    let first = frame.value_of(0).ok_or_else(|| complaint("arg[0] deleted"))?;
    let mut free = code.captures.iter().map(|&(_, here)| here);
    let cell = free.find(|&i| code.variables[i] == "__class__");
    let cell = cell.ok_or_else(|| complaint("__class__ cell not found"))?;
    let class =
        frame.value_of(cell).ok_or_else(|| complaint("empty __class__ cell"))?;
    if downcast::<PyTypeObject>(&class).is_none() {
        return Err(complaint(&format!(
            "__class__ is not a type ({})",
            type_of(&class)
        )));
    }
    Ok([class, first])
}

static WITH_FRAMES: &[PyMethodDef] = &[
    f("globals", |_, args| signature("globals", [], 0, args).and_then(|[]| globals())),
    f("locals", |_, args| signature("locals", [], 0, args).and_then(|[]| locals())),
    f("vars", |_, args| match args.unpack("vars", 0)? {
        [Some(obj)] => vars_of(obj),
        _ => locals(),
    }),
    f("dir", |_, args| match args.unpack("dir", 0)? {
        [Some(obj)] => dir_of(obj),
        _ => sorted(&NONE, Args { positional: &[&*locals()?], keywords: &[] }),
    }),
];

pub fn install() {
    built_ins::classes::super_forms::IMPLICIT_ARGUMENTS.set(|| {
        with_running(implicit_arguments).unwrap_or_else(|| unsupported!("super() here"))
    });
}
