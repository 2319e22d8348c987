//! The attributes and methods of exceptions.

use crate::exceptions::types::{exception_class, this};
use crate::prelude::*;

fn present<'a>(
    name: &str,
    value: Option<&'a PyObject>,
) -> PyResult<Option<&'a PyObject>> {
    if value.is_none() {
        raise!(TYPE_ERROR, "{name} may not be deleted");
    }
    Ok(value)
}

fn set_args(e: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    let args = call(&TUPLE_TYPE, present("args", value)?.as_slice())?;
    set_optional(&this(e)?.args, Some(&args), "")
}

fn set_traceback(e: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    let complaint = "__traceback__ must be a traceback or None";
    set_optional(&this(e)?.traceback, present("__traceback__", value)?, complaint)
}

fn set_context(e: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    let complaint = "exception context must be None or derive from BaseException";
    set_optional(&this(e)?.context, present("__context__", value)?, complaint)
}

fn set_cause(e: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    let complaint = "exception cause must be None or derive from BaseException";
    set_optional(&this(e)?.cause, present("__cause__", value)?, complaint)?;
    set_suppressing(e, Some(&boolean(true)))
}

fn set_suppressing(e: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    match value.map(as_bool) {
        Some(Some(value)) => this(e).map(|e| e.suppress_context.set(value)),
        Some(None) => raise!(TYPE_ERROR, "attribute value type must be bool"),
        None => raise!(TYPE_ERROR, "can't delete numeric/char attribute"),
    }
}

fn add_note(e: &PyObject, note: &PyObject) -> PyResult {
    text_argument("add_note() argument", note)?;
    let notes = match optional_attr(e, "__notes__")? {
        Some(notes) => notes,
        None => {
            let notes = list([]);
            object_set_attr(e, intern("__notes__"), Some(&notes)).map(|()| notes)?
        }
    };
    match downcast::<PyListObject>(&notes) {
        Some(notes) => notes.append(note.new_ref()),
        None => raise!(TYPE_ERROR, "Cannot add note: __notes__ is not a list"),
    }
    Ok(none())
}

pub fn install() {
    let ty = &BASE_EXCEPTION;
    getset(ty, "__dict__", DICT_GETSET.get, |e, value| {
        DICT_GETSET.set.map_or(Ok(()), |set| set(e, value))
    });
    getset(ty, "args", |e| optional(&this(e)?.args), set_args);
    getset(ty, "__traceback__", |e| optional(&this(e)?.traceback), set_traceback);
    getset(ty, "__context__", |e| optional(&this(e)?.context), set_context);
    getset(ty, "__cause__", |e| optional(&this(e)?.cause), set_cause);
    getset(
        ty,
        "__suppress_context__",
        |e| Ok(boolean(this(e)?.suppress_context.get())),
        set_suppressing,
    );
    methods1(
        ty,
        &[
            ("with_traceback", |e, value| {
                set_traceback(e, Some(value)).map(|()| e.new_ref())
            }),
            ("add_note", add_note),
        ],
    );
    getset(
        &ATTRIBUTE_ERROR,
        "obj",
        |e| optional(&this(e)?.obj),
        |e, value| this(e).map(|e| e.obj.set(value.map(PyObject::new_ref))),
    );
    for (class, name) in [
        ("AttributeError", "name"),
        ("NameError", "name"),
        ("StopIteration", "value"),
        ("SystemExit", "code"),
    ] {
        getset(
            exception_class(class),
            name,
            |e| optional(&this(e)?.detail),
            |e, value| this(e).map(|e| e.detail.set(value.map(PyObject::new_ref))),
        );
    }
}
