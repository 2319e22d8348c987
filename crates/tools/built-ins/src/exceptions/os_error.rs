//! `OSError(number, text, filename)`, whose number can pick a subclass.

use super::types::{exception_class, this};
use crate::prelude::*;

/// The class for an error number. Only the low numbers mean the same on every system.
fn class_for(number: &PyObject) -> PyResult<&'static PyTypeObject> {
    Ok(exception_class(
        match downcast::<PyLongObject>(number).and_then(|n| n.compact()) {
            Some(1 | 13) => "PermissionError",
            Some(2) => "FileNotFoundError",
            Some(3) => "ProcessLookupError",
            Some(4) => "InterruptedError",
            Some(10) => "ChildProcessError",
            Some(17) => "FileExistsError",
            Some(20) => "NotADirectoryError",
            Some(21) => "IsADirectoryError",
            Some(32) => "BrokenPipeError",
            Some(n @ (11 | 35..=140)) => unsupported!("the error number {n}"),
            _ => "OSError",
        },
    ))
}

fn take_apart(error: &PyObject, args: Args) -> PyResult<()> {
    let [number, text, rest @ ..] = args.positional else { return Ok(()) };
    let this = this(error)?;
    if rest.len() > 1 || type_of(error).is_subtype(exception_class("BlockingIOError")) {
        unsupported!("{}() with these arguments", type_of(error));
    } else if let Some(filename) = unless_none(rest.first().copied()) {
        this.filename.set(filename.new_ref());
        this.args.set(PyTupleObject::new(&TUPLE_TYPE, &[number, text])?);
    }
    this.detail.set(number.new_ref());
    this.obj.set(text.new_ref());
    Ok(())
}

fn text(error: &PyObject) -> PyResult<String> {
    let this = this(error)?;
    let start = || {
        let [number, text] =
            [&this.detail, &this.obj].map(|part| str_of(&or_none(part)));
        PyResult::Ok(format!("[Errno {}] {}", number?, text?))
    };
    match this.filename.get() {
        Some(filename) => Ok(format!("{}: {}", start()?, repr(&filename)?)),
        None if this.detail.get().and(this.obj.get()).is_some() => start(),
        None => BASE_EXCEPTION.tp_str.get().expect("it is filled")(error),
    }
}

pub fn install() {
    let ty = exception_class("OSError");
    ty.tp_new.set(|class, args| {
        let base = exception_class("OSError");
        // A class with only an `__init__` of its own leaves the arguments to that.
        let waits =
            !class.tp_init.same_as(&base.tp_init) && class.tp_new.same_as(&base.tp_new);
        let args = if waits { Args { positional: &[], ..args } } else { args };
        let class = match args.positional {
            [number, _, ..] if class.is(base) => class_for(number)?,
            _ => class,
        };
        BASE_EXCEPTION.tp_new.get().expect("it is filled")(class, args)
    });
    ty.tp_init.set(|error, args| {
        BASE_EXCEPTION.tp_init.get().expect("it is filled")(error, args)?;
        take_apart(error, args)
    });
    ty.tp_str.set(text);
    macro_rules! attribute {
        ($($name:literal: $field:ident),+) => {$(
            getset(ty, $name, |e| optional(&this(e)?.$field), |e, value| {
                this(e).map(|e| e.$field.set(value.map(PyObject::new_ref)))
            });
        )+};
    }
    attribute!("errno": detail, "strerror": obj, "filename": filename);
}
