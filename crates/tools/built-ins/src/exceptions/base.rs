//! The `__init__`, `str` and `repr` that every exception has, and `StopIteration`'s value.

use super::exception_struct;
use crate::prelude::*;

exception_struct!(PyStopIterationObject for STOP_ITERATION { value });

/// `BaseException.__init__`.
pub fn exception_init(obj: &PyObject, args: Args) -> PyResult<()> {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "{}() takes no keyword arguments", type_of(obj));
    }
    let this = cast::<PyBaseExceptionObject>(obj)?;
    // In CPython, `__new__` and `__init__` are given the one tuple.
    let is_the_same = |old: &PyTupleObject| {
        old.ob_base.ob_refcnt.get() == 1
            && old.count() == args.positional.len()
            && old.items().iter().zip(args.positional).all(|(a, b)| a.is(b))
    };
    // SAFETY: no Python runs meanwhile.
    if !unsafe { this.args.peek() }.is_some_and(is_the_same) {
        this.args.set(new_row(args.positional));
    }
    Ok(())
}

fn args_of(obj: &PyObject) -> PyResult<Owned<PyTupleObject>> {
    cast::<PyBaseExceptionObject>(obj)?.args.get().ok_or_else(blank)
}

/// An exception's `str`. `only` says how to show an argument that is the only one.
pub fn exception_text(obj: &PyObject, only: ReprFunc) -> PyResult<String> {
    let args = args_of(obj)?;
    match args.items() {
        [] => Ok(String::new()),
        [argument] => only(argument),
        _ => repr(args.as_object()),
    }
}

pub(super) fn install() {
    let ty = &BASE_EXCEPTION;
    ty.tp_init.set(exception_init);
    ty.tp_str.set(|e| exception_text(e, str_of));
    ty.tp_repr.set(|e| match args_of(e)?.items() {
        [only] => Ok(format!("{}({})", name_of(type_of(e)), repr(only)?)),
        _ => Ok(name_of(type_of(e)) + &repr(args_of(e)?.as_object())?),
    });
    KEY_ERROR.tp_str.set(|e| exception_text(e, repr));
    PyStopIterationObject::install().tp_init.set(|e, args| {
        let value = args.positional.first().map(|value| value.new_ref());
        exception_init(e, args)?;
        cast::<PyStopIterationObject>(e).map(|stop| stop.value.set(value))
    });
}
