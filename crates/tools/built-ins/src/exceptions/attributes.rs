//! The attributes and methods that every exception has, and the two classes that keep
//! their argument under a name of its own.

use super::exception_struct;
use crate::prelude::*;

exception_struct!(SystemExit for SYSTEM_EXIT { code });

pub fn this(obj: &PyObject) -> PyResult<&PyBaseExceptionObject> {
    cast(obj)
}

/// An exception's `args`.
pub fn args_of(obj: &PyObject) -> PyResult<Vec<Owned>> {
    Ok(filled(&this(obj)?.args)?.items().to_vec())
}

/// The string that is both an exception's one argument and its `str`, if there is one.
pub fn lone_message(obj: &PyObject) -> Option<Owned> {
    let args = downcast::<PyBaseExceptionObject>(obj)?.args.get()?;
    let [message] = args.items() else { return None };
    let is_plain = type_of(obj).tp_str.same_as(&BASE_EXCEPTION.tp_str);
    (is_plain && type_of(message).is(&STR_TYPE)).then(|| message.clone())
}

fn present<'a>(name: &str, value: Given<'a>) -> PyResult<Given<'a>> {
    if value.is_none() {
        raise!(TYPE_ERROR, "{name} may not be deleted");
    }
    Ok(value)
}

fn set_args(e: &PyObject, value: Given) -> PyResult<()> {
    let args = call(&TUPLE_TYPE, present("args", value)?.as_slice())?;
    set_optional(&this(e)?.args, Some(&args), "")
}

fn set_traceback(e: &PyObject, value: Given) -> PyResult<()> {
    let complaint = "__traceback__ must be a traceback or None";
    set_optional(&this(e)?.traceback, present("__traceback__", value)?, complaint)
}

fn assign_context(e: &PyObject, value: Given) -> PyResult<()> {
    let complaint = "exception context must be None or derive from BaseException";
    set_optional(&this(e)?.context, present("__context__", value)?, complaint)
}

fn set_cause(e: &PyObject, value: Given) -> PyResult<()> {
    let complaint = "exception cause must be None or derive from BaseException";
    set_optional(&this(e)?.cause, present("__cause__", value)?, complaint)?;
    set_suppressing(e, Some(&boolean(true)))
}

/// What is being stored in a member that holds a number, and so cannot be deleted.
pub fn numeric(value: Given<'_>) -> PyResult<&PyObject> {
    value.ok_or_else(|| PyErr::new(&TYPE_ERROR, "can't delete numeric/char attribute"))
}

fn set_suppressing(e: &PyObject, value: Given) -> PyResult<()> {
    match as_bool(numeric(value)?) {
        Some(value) => this(e).map(|e| e.suppress_context.set(value)),
        None => raise!(TYPE_ERROR, "attribute value type must be bool"),
    }
}

pub fn add_note(e: &PyObject, note: &PyObject) -> PyResult {
    text_argument("add_note() argument", note)?;
    let notes = match optional_attr(e, "__notes__")? {
        Some(notes) => notes,
        None => {
            let notes = list([]);
            set_attr(e, "__notes__", &notes).map(|()| notes)?
        }
    };
    match downcast::<PyListObject>(&notes) {
        Some(notes) => notes.append(note.new_ref()),
        None => raise!(TYPE_ERROR, "Cannot add note: __notes__ is not a list"),
    }
    Ok(none())
}

/// What `__reduce__` gives: the class, its arguments, and any state.
pub fn reduced(
    e: &PyObject,
    args: Owned,
    state: Option<Owned<PyDictObject>>,
) -> PyResult {
    let parts = [held_type_of(e).into_object(), args].into_iter();
    Ok(tuple(parts.chain(state.map(Owned::into_object)).collect::<Vec<_>>()))
}

fn set_state(e: &PyObject, state: &PyObject) -> PyResult {
    if !state.is(&NONE) {
        let Some(state) = downcast::<PyDictObject>(state) else {
            raise!(TYPE_ERROR, "state is not a dictionary")
        };
        state
            .pairs()
            .try_for_each(|(name, value)| object_set_attr(e, &name, Some(&value)))?;
    }
    Ok(none())
}

fn system_exit_init(e: &PyObject, args: Args) -> PyResult<()> {
    exception_init(e, args)?;
    let exit = cast::<SystemExit>(e)?;
    match args.positional {
        [] => {}
        [only] => exit.code.set(only.new_ref()),
        _ => exit.code.set(or_none(&exit.base.args)),
    }
    Ok(())
}

pub fn install() {
    let ty = &BASE_EXCEPTION;
    getset(ty, "__dict__", DICT_GETSET.get, DICT_GETSET.set.expect("it is writable"));
    getset(ty, "args", |e| optional(&this(e)?.args), set_args);
    getset(ty, "__traceback__", |e| optional(&this(e)?.traceback), set_traceback);
    getset(ty, "__context__", |e| optional(&this(e)?.context), assign_context);
    getset(ty, "__cause__", |e| optional(&this(e)?.cause), set_cause);
    let suppresses = |e: &_| Ok(boolean(this(e)?.suppress_context.get()));
    getset(ty, "__suppress_context__", suppresses, set_suppressing);
    methods0(
        ty,
        &[("__reduce__", |e| reduced(e, or_none(&this(e)?.args), this(e)?.dict.get()))],
    );
    methods1(
        ty,
        &[
            ("with_traceback", |e, value| {
                set_traceback(e, Some(value)).map(|()| e.new_ref())
            }),
            ("add_note", add_note),
            ("__setstate__", set_state),
        ],
    );
    members!(PyStopIterationObject: ; mut value);
    SystemExit::install();
    members!(SystemExit: ; mut code);
    SYSTEM_EXIT.tp_init.set(system_exit_init);
}
