//! The `sys` module.

use built_ins::exceptions::raising::error_with;
use built_ins::values::identity::{intern_object, is_singleton_in_cpython};
use built_ins::values::limits;
use built_ins::values::sizes::getsizeof;
use built_ins::values::streams::stream;

use crate::prelude::*;

thread_local! {
    /// What `sys.argv` is to be.
    pub static ARGUMENTS: RefCell<Vec<String>> = RefCell::default();
}

pub fn module() -> PyResult<Owned<PyModuleObject>> {
    let new = native_module("sys", FUNCTIONS)?;
    new.add("maxsize", int(i64::MAX))?;
    new.add("float_info", limits::float_info()?)?;
    new.add("hash_info", limits::hash_info()?)?;
    new.add("stdout", stream(false)?)?;
    new.add("stderr", stream(true)?)?;
    new.add("modules", machine::import::modules()?.into_object())?;
    let folder = HOST.with(|host| host.script_folder.borrow().clone());
    new.add("path", list(Vec::from_iter(folder.map(string))))?;
    new.add("argv", list(Vec::from_iter(ARGUMENTS.take().into_iter().map(string))))?;
    HOST.with(|host| host.sys.replace(Some(new.clone())));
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
    if machine::counts::is_count_unsure(obj) {
        unsupported!("the count of a reference that CPython may only have borrowed");
    }
    Ok(count(obj.ob_refcnt.get() as usize))
}

fn sys_intern(_: &PyObject, args: Args) -> PyResult {
    let obj = only_argument("sys.intern", args)?;
    text_argument("intern() argument", obj)?;
    if !type_of(obj).is(&STR_TYPE) {
        raise!(TYPE_ERROR, "can't intern {}", type_of(obj));
    }
    Ok(intern_object(obj))
}

fn exc_info(_: &PyObject, args: Args) -> PyResult {
    no_arguments("exc_info", args)?;
    let Some(error) = currently_handled().map(Owned::into_object) else {
        return Ok(tuple([none(), none(), none()]));
    };
    let traceback = get_attr(&error, "__traceback__")?;
    Ok(tuple([type_of(&error).as_object().new_ref(), error, traceback]))
}

fn getframe(_: &PyObject, args: Args) -> PyResult {
    let [depth] = signature("sys._getframe", [""], 0, args)?;
    let mut frames = std::iter::successors(current_frame(), |frame| frame.caller());
    match frames.nth(size_from(depth.map_or(Ok(0), clipped)?)) {
        Some(frame) => frame_object(&frame).map(Owned::into_object),
        None => raise!(VALUE_ERROR, "call stack is not deep enough"),
    }
}

fn set_recursion_limit(_: &PyObject, args: Args) -> PyResult {
    let (limit, depth) =
        (word(only_argument("sys.setrecursionlimit", args)?)?, CALL_DEPTH.get());
    if i32::try_from(limit).is_err() {
        raise!(OVERFLOW_ERROR, "Python int too large to convert to C int");
    } else if limit < 1 {
        raise!(VALUE_ERROR, "recursion limit must be greater or equal than 1");
    } else if size_from(limit) <= depth {
        let why = format!("at the recursion depth {depth}: the limit is too low");
        raise!(RECURSION_ERROR, "cannot set the recursion limit to {limit} {why}");
    }
    CALL_LIMIT.set(size_from(limit));
    Ok(none())
}

#[rustfmt::skip]
static FUNCTIONS: &[PyMethodDef] = &[
    f("getrefcount", getrefcount),
    f("_getframe", getframe),
    f("getsizeof", getsizeof),
    f("exc_info", exc_info),
    f("displayhook", crate::display::displayhook),
    f("intern", sys_intern),
    f("_is_immortal", |_, args| is_immortal(only_argument("sys._is_immortal", args)?).map(boolean)),
    f("getrecursionlimit", |_, args| no_arguments("getrecursionlimit", args).map(|()| count(CALL_LIMIT.get()))),
    f("setrecursionlimit", set_recursion_limit),
    f("exception", |_, args| no_arguments("exception", args).map(|()| currently_handled().map_or_else(none, Owned::into_object))),
    f("exit", |_, args| Err(error_with(&SYSTEM_EXIT, args.unpack::<1>("exit", 0)?.into_iter().flatten().map(PyObject::new_ref).collect()))),
];
