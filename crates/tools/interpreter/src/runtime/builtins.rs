//! The built-in names, with those that need a frame.

use super::frame::{Frame, with_running};
use super::namespaces::{globals, locals};
use crate::prelude::*;
use crate::real_names::names_in_module;
use crate::values::builtins::FUNCTIONS;
use crate::values::introspection::{dir_of, vars_of};
use crate::values::modules::{MODULE_ATTRIBUTE, function_in, function_row as f};
use crate::values::reductions::sorted;
use crate::values::slice::ELLIPSIS;

/// Globals that CPython gives every module.
const MODULE_ATTRIBUTES: [&str; 5] =
    ["__file__", "__builtins__", "__cached__", "__annotate__", "__annotations__"];

/// The built-in called `name`, or `None` if CPython has none either.
pub fn builtin(name: &str) -> PyResult<Option<Owned>> {
    if !names_in_module("builtins").chain(MODULE_ATTRIBUTES).any(|real| real == name) {
        return Ok(None);
    }
    if let Some(function) = function_in("builtins", FUNCTIONS, name)?.or(function_in(
        "builtins",
        WITH_FRAMES,
        name,
    )?) {
        return Ok(Some(function));
    }
    // SAFETY: a static type's name is a C string that never changes.
    let name_of =
        |ty: &PyTypeObject| unsafe { std::ffi::CStr::from_ptr(ty.tp_name.get()) };
    let class = builtin_types()
        .into_iter()
        .find(|ty| name_of(ty).to_bytes() == name.as_bytes());
    Ok(Some(match (name, class) {
        (_, Some(class)) => class.as_object().new_ref(),
        ("NotImplemented", _) => not_implemented()?,
        ("IOError" | "EnvironmentError", _) => return builtin("OSError"),
        ("Ellipsis", _) => ELLIPSIS.new_ref(),
        ("__name__", _) => name_object("__main__"),
        ("__builtins__", _) => crate::values::modules::module("builtins")?,
        ("__debug__", _) => boolean(true),
        _ => unsupported!("the built-in {name}"),
    }))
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
    MODULE_ATTRIBUTE.set(|module, name| match module {
        "sys" => super::sys::attribute(name),
        "gc" => super::gc::attribute(name),
        _ if name.starts_with("__") => Ok(None),
        _ => builtin(name),
    });
}
