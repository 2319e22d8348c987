//! The `sys` module.

use built_ins::exceptions::ending::{UNRAISABLE, as_triple, write_unraisable};
use built_ins::exceptions::report::traceback;
use built_ins::exceptions::{error_with, raise_value};
use built_ins::values::identity::{
    intern_object, is_interned, is_singleton_in_cpython,
};

use built_ins::values::sizes::getsizeof;
use built_ins::values::streams::{stream, write_error};

use crate::prelude::*;

thread_local! {
    /// What `sys.argv` is to be.
    pub static ARGUMENTS: RefCell<Vec<String>> = RefCell::default();
}

pub fn module() -> PyResult<Owned<PyModuleObject>> {
    let new = native_module("sys", FUNCTIONS)?;
    crate::version::describe(&new)?;
    new.add("stdout", stream(false)?)?;
    new.add("stderr", stream(true)?)?;
    for name in ["stdout", "stderr", "displayhook", "excepthook", "unraisablehook"] {
        new.add(&format!("__{name}__"), new.get(name)?.ok_or_else(blank)?)?;
    }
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
    Ok(count(obj.ob_refcnt.get() as usize - usize::from(is_interned(obj))))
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
    no_arguments("sys.exc_info", args)?;
    Ok(tuple(currently_handled().map_or([none(), none(), none()], |e| as_triple(&e))))
}

fn exit(_: &PyObject, args: Args) -> PyResult {
    let [status] = signature("sys.exit", [""], 0, args)?;
    Err(
        match unless_none(status)
            .map(|status| (status, downcast::<PyTupleObject>(status)))
        {
            None => error_with(&SYSTEM_EXIT, Vec::new()),
            Some((_, Some(several))) => {
                error_with(&SYSTEM_EXIT, several.items().into())
            }
            Some((exit, _)) if type_of(exit).is_subtype(&SYSTEM_EXIT) => {
                raise_value(exit, None)?
            }
            Some((status, _)) => error_with(&SYSTEM_EXIT, vec![status.new_ref()]),
        },
    )
}

fn excepthook(_: &PyObject, args: Args) -> PyResult {
    let [_, value, entries] = signature("sys.excepthook", ["", "", ""], 3, args)?;
    let Some(exception) = value.and_then(downcast::<PyBaseExceptionObject>) else {
        unsupported!("sys.excepthook() of something that is not an exception")
    };
    let entries = entries.and_then(downcast::<PyTracebackObject>).map(Layout::new_ref);
    exception.traceback.set(exception.traceback.get().or(entries));
    write_error(&traceback(exception));
    Ok(none())
}

fn unraisablehook(_: &PyObject, args: Args) -> PyResult {
    let details = only_argument("sys.unraisablehook", args)?;
    if !type_of(details).is(UNRAISABLE.ty) {
        raise!(
            TYPE_ERROR,
            "sys.unraisablehook argument type must be UnraisableHookArgs"
        );
    }
    let [exception, heading] =
        ["exc_value", "err_msg"].map(|name| get_attr(details, name));
    write_unraisable(cast(&*exception?)?, &format!("{}:", str_of(&*heading?)?));
    Ok(none())
}

/// The frame that is so many calls out from the running one.
fn frame_at(depth: Given) -> PyResult<Option<Rc<Frame>>> {
    let mut frames = std::iter::successors(current_frame(), |frame| frame.caller());
    Ok(frames.nth(size_from(depth.map_or(Ok(0), clipped)?)))
}

fn getframemodulename(_: &PyObject, args: Args) -> PyResult {
    let [depth] = signature("_getframemodulename", ["depth"], 0, args)?;
    Ok(frame_at(depth)?.map_or_else(none, |frame| or_none(&frame.function.func_module)))
}

/// Lets a class that is being replaced by a copy die, though the copy has its attributes.
fn clear_type_descriptors(_: &PyObject, args: Args) -> PyResult {
    let given = only_argument("sys._clear_type_descriptors", args)?;
    let Some(class) = downcast::<PyTypeObject>(given) else {
        let ty = type_of(given);
        raise!(TYPE_ERROR, "_clear_type_descriptors() argument must be type, not {ty}")
    };
    if class.has(flags::IMMUTABLETYPE) {
        raise!(TYPE_ERROR, "argument is immutable");
    }
    set_own_attribute(class, intern("__dict__"), None)?;
    set_own_attribute(class, intern("__weakref__"), None).map(|_| none())
}

/// No hook can have been added, so nobody hears of the event.
fn audit(_: &PyObject, args: Args) -> PyResult {
    let first =
        Args { positional: &args.positional[..args.positional.len().min(1)], ..args };
    let [event] = signature("sys.audit", [""], 1, first)?;
    text_argument("audit() argument 1", event.unwrap_or(&NONE)).map(|_| none())
}

fn getframe(_: &PyObject, args: Args) -> PyResult {
    let [depth] = signature("sys._getframe", [""], 0, args)?;
    match frame_at(depth)? {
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
    f("_getframemodulename", getframemodulename),
    f("_clear_type_descriptors", clear_type_descriptors),
    f("audit", audit),
    f("excepthook", excepthook),
    f("unraisablehook", unraisablehook),
    f("exit", exit),
    f("getdefaultencoding", |_, args| no_arguments("sys.getdefaultencoding", args).map(|()| string("utf-8"))),
    f("get_int_max_str_digits", |_, args| no_arguments("sys.get_int_max_str_digits", args).map(|()| count(MAX_STR_DIGITS))),
    f("getprofile", |_, args| no_arguments("sys.getprofile", args).map(|()| none())),
    f("gettrace", |_, args| no_arguments("sys.gettrace", args).map(|()| none())),
    f("_is_gil_enabled", |_, args| no_arguments("sys._is_gil_enabled", args).map(|()| boolean(true))),
    f("getsizeof", getsizeof),
    f("exc_info", exc_info),
    f("displayhook", crate::display::displayhook),
    f("intern", sys_intern),
    f("_is_immortal", |_, args| is_immortal(only_argument("sys._is_immortal", args)?).map(boolean)),
    f("getrecursionlimit", |_, args| no_arguments("sys.getrecursionlimit", args).map(|()| count(CALL_LIMIT.get()))),
    f("setrecursionlimit", set_recursion_limit),
    f("exception", |_, args| no_arguments("sys.exception", args).map(|()| currently_handled().map_or_else(none, Owned::into_object))),
];
