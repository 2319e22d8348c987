//! `import`, and the modules that there are: `sys`, `gc` and `builtins`.

use super::builtins::builtin;
use super::records::{float_info, hash_info};
use super::referents::get_referents;
use super::sizes::getsizeof;
use super::streams::stream;
use crate::compile::is_singleton_in_cpython;
use crate::prelude::*;
use crate::real_names::names_in_module;
use crate::runtime::counts;
use crate::runtime::exception::{currently_handled, error_with};
use crate::runtime::exception_types::exception_class;
use crate::runtime::frame::{DEPTH_LIMIT, set_recursion_limit};

native_type! { MODULE_TYPE = c"module", struct Module { name } }

pub const fn function_row(name: &'static str, function: CallFunc) -> PyMethodDef {
    PyMethodDef { name, function: MethodFunc::Any(function) }
}

pub fn module(name: &str) -> PyResult {
    vm::singleton(name.into(), || {
        Module::blank()
            .inspect(|new| new.name.set(string(name)))
            .map(Owned::into_object)
    })
}

pub fn module_name(obj: &PyObject) -> Option<String> {
    as_str(&*downcast::<Module>(obj)?.name.get()?).map(String::from)
}

pub fn builtin_function(owner: &str, row: &'static PyMethodDef) -> PyResult {
    vm::singleton(format!("{owner}.{}", row.name), || {
        cast::<PyMethodDescrObject>(&*new_method_descriptor(&MODULE_TYPE, row)?)?
            .bound_to(&*module(owner)?)
    })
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
    let functions = match &*module {
        "sys" => SYS,
        "gc" => GC,
        _ => &[],
    };
    match (functions.iter().find(|row| row.name == text), text) {
        (Some(row), _) => builtin_function(&module, row),
        (_, "__name__") => Ok(name_object(&module)),
        (_, "garbage") if module == "gc" => {
            vm::singleton("gc.garbage".into(), || Ok(list([])))
        }
        (_, "maxsize") if module == "sys" => {
            vm::singleton(text.into(), || Ok(int(i64::MAX)))
        }
        (_, "float_info") if module == "sys" => vm::singleton(text.into(), float_info),
        (_, "hash_info") if module == "sys" => vm::singleton(text.into(), hash_info),
        (_, "stdout" | "stderr") if module == "sys" => {
            vm::singleton(text.into(), || stream(text == "stderr"))
        }
        _ if module == "builtins"
            && !text.starts_with("__")
            && let Some(found) = builtin(text)? =>
        {
            Ok(found)
        }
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

fn is_immortal(obj: &PyObject) -> PyResult<bool> {
    if is_singleton_in_cpython(obj) {
        return Ok(true);
    }
    if downcast_exact::<PyUnicodeObject>(obj).is_some_and(|text| text.interned.get()) {
        unsupported!("the count of a string that is a name");
    }
    Ok(obj.is_immortal())
}

/// The count is given only where ours is sure to be CPython's.
fn getrefcount(_: &PyObject, args: Args) -> PyResult {
    let obj = only_argument("sys.getrefcount", args)?;
    if is_immortal(obj)? {
        return Ok(int(IMMORTAL_COUNT.into()));
    }
    counts::reference_count(obj)
}

fn sys_intern(_: &PyObject, args: Args) -> PyResult {
    let obj = only_argument("sys.intern", args)?;
    let text = text_argument("intern() argument", obj)?;
    if !type_of(obj).is(&STR_TYPE) {
        raise!(TYPE_ERROR, "can't intern {}", type_of(obj));
    }
    Ok(intern(text).as_object().new_ref())
}

fn nothing(function: &str, args: Args) -> PyResult<()> {
    if !args.is_empty() {
        unsupported!("{function}() with arguments");
    }
    Ok(())
}

fn exc_info(_: &PyObject, args: Args) -> PyResult {
    nothing("exc_info", args)?;
    let Some(error) = currently_handled().map(Owned::into_object) else {
        return Ok(tuple([none(), none(), none()]));
    };
    let traceback = get_attr(&error, "__traceback__")?;
    Ok(tuple([type_of(&error).as_object().new_ref(), error, traceback]))
}

#[rustfmt::skip]
static SYS: &[PyMethodDef] = &[
    function_row("getrefcount", getrefcount),
    function_row("getsizeof", getsizeof),
    function_row("exc_info", exc_info),
    function_row("intern", sys_intern),
    function_row("_is_immortal", |_, args| is_immortal(only_argument("sys._is_immortal", args)?).map(boolean)),
    function_row("getrecursionlimit", |_, args| nothing("getrecursionlimit", args).map(|()| count(DEPTH_LIMIT.get()))),
    function_row("setrecursionlimit", set_recursion_limit),
    function_row("exception", |_, args| nothing("exception", args).map(|()| currently_handled().map_or_else(none, Owned::into_object))),
    function_row("exit", |_, args| Err(error_with(exception_class("SystemExit"), args.unpack::<1>("exit", 0)?.into_iter().flatten().map(PyObject::new_ref).collect()))),
];

fn gc_collect(_: &PyObject, args: Args) -> PyResult {
    let [generation] = signature("collect", ["generation"], 0, args)?;
    crate::runtime::pins::check_collectable()?;
    match generation.map_or(Ok(2), word)? {
        n @ 0..=2 => {
            counts::COUNT_UNSURE.set(false);
            let found = collect_generation(n as usize);
            if counts::COUNT_UNSURE.get() {
                unsupported!("counting garbage that includes a zip");
            }
            Ok(count(found))
        }
        _ => raise!(VALUE_ERROR, "invalid generation"),
    }
}

fn gc_is_tracked(_: &PyObject, args: Args) -> PyResult {
    let obj = only_argument("gc.is_tracked", args)?;
    if downcast_exact::<PyTupleObject>(obj).is_some() {
        unsupported!("gc.is_tracked() of a tuple");
    }
    Ok(boolean(is_tracked(obj)))
}

fn set_collecting(function: &str, wanted: bool, args: Args) -> PyResult {
    nothing(function, args)
        .map(|()| VM.with(|vm| vm.collects.set(wanted)))
        .map(|()| none())
}

/// What we keep for a first threshold of 0, which turns collection off.
const NEVER: usize = usize::MAX;

fn set_threshold(_: &PyObject, args: Args) -> PyResult {
    if !(1..=3).contains(&args.positional.len()) {
        raise!(TYPE_ERROR, "gc.set_threshold requires 1 to 3 arguments");
    }
    let mut thresholds = gc_thresholds();
    for (threshold, given) in thresholds.iter_mut().zip(args.positional) {
        let Ok(n @ ..0x8000_0000) = u32::try_from(clipped(given)?) else {
            unsupported!("a threshold that is negative or huge")
        };
        *threshold = n as usize;
    }
    if thresholds[0] == 0 {
        thresholds[0] = NEVER;
    }
    set_gc_thresholds(thresholds);
    Ok(none())
}

#[rustfmt::skip]
static GC: &[PyMethodDef] = &[
    function_row("collect", gc_collect),
    function_row("is_tracked", gc_is_tracked),
    function_row("is_finalized", |_, args| Ok(boolean(is_finalized(only_argument("gc.is_finalized", args)?)))),
    function_row("get_referents", get_referents),
    function_row("enable", |_, args| set_collecting("enable", true, args)),
    function_row("disable", |_, args| set_collecting("disable", false, args)),
    function_row("isenabled", |_, args| nothing("isenabled", args).map(|()| boolean(VM.with(|vm| vm.collects.get())))),
    function_row("set_threshold", set_threshold),
    function_row("get_threshold", |_, args| nothing("get_threshold", args).map(|()| tuple(gc_thresholds().map(|n| count(if n == NEVER { 0 } else { n }))))),
];

pub fn install() {
    let ty = Module::install();
    ty.tp_getattro.set(module_get_attr);
    ty.tp_setattro.set(|_, _, _| unsupported!("changing a module"));
    ty.tp_repr.set(|obj| {
        Ok(format!("<module '{}' (built-in)>", module_name(obj).unwrap_or_default()))
    });
}
