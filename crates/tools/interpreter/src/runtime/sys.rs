//! The `sys` module.

use crate::compile::is_singleton_in_cpython;
use crate::prelude::*;
use crate::runtime::counts;
use crate::runtime::exception::{currently_handled, error_with};
use crate::runtime::frame::{DEPTH_LIMIT, set_recursion_limit};
use crate::values::sizes::getsizeof;
use crate::values::streams::stream;
use built_ins::module::{PyModuleObject, function_row as f, native_module};

pub fn module() -> PyResult<Owned<PyModuleObject>> {
    let new = native_module("sys", FUNCTIONS)?;
    new.add("maxsize", int(i64::MAX))?;
    new.add("float_info", crate::values::limits::float_info()?)?;
    new.add("hash_info", crate::values::limits::hash_info()?)?;
    new.add("stdout", stream(false)?)?;
    new.add("stderr", stream(true)?)?;
    VM.with(|vm| vm.sys.replace(Some(new.clone())));
    Ok(new)
}

fn is_immortal(obj: &PyObject) -> PyResult<bool> {
    if is_singleton_in_cpython(obj) {
        return Ok(true);
    }
    if downcast_exact::<PyUnicodeObject>(obj).is_some_and(|text| text.is_immortal()) {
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
    Ok(name_object(text))
}

fn exc_info(_: &PyObject, args: Args) -> PyResult {
    no_arguments("exc_info", args)?;
    let Some(error) = currently_handled().map(Owned::into_object) else {
        return Ok(tuple([none(), none(), none()]));
    };
    let traceback = get_attr(&error, "__traceback__")?;
    Ok(tuple([type_of(&error).as_object().new_ref(), error, traceback]))
}

#[rustfmt::skip]
static FUNCTIONS: &[PyMethodDef] = &[
    f("getrefcount", getrefcount),
    f("getsizeof", getsizeof),
    f("exc_info", exc_info),
    f("intern", sys_intern),
    f("_is_immortal", |_, args| is_immortal(only_argument("sys._is_immortal", args)?).map(boolean)),
    f("getrecursionlimit", |_, args| no_arguments("getrecursionlimit", args).map(|()| count(DEPTH_LIMIT.get()))),
    f("setrecursionlimit", set_recursion_limit),
    f("exception", |_, args| no_arguments("exception", args).map(|()| currently_handled().map_or_else(none, Owned::into_object))),
    f("exit", |_, args| Err(error_with(&SYSTEM_EXIT, args.unpack::<1>("exit", 0)?.into_iter().flatten().map(PyObject::new_ref).collect()))),
];
