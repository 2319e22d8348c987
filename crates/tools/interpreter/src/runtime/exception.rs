//! Errors on their way through frames.

pub use built_ins::exceptions::*;
pub use built_ins::prelude::{Exception, currently_handled, error_from, instance_of};

use crate::Ending;
use crate::prelude::*;
use crate::runtime::frame::Frame;

native_type! {
    TRACEBACK_TYPE = c"traceback", struct Traceback { next, frame, function; line: Cell<u32> }
}

fn entry_in(field: &Field) -> Option<Owned<Traceback>> {
    downcast::<Traceback>(&*field.get()?).map(Layout::new_ref)
}

pub fn is_caught_by(exception: &Exception, pattern: &Owned) -> PyResult<bool> {
    raising::is_caught_by(exception.as_object(), pattern)
}

fn set_traceback(e: &PyObject, value: Given) -> PyResult<()> {
    if value.is_none() {
        raise!(TYPE_ERROR, "__traceback__ may not be deleted");
    } else if unless_none(value)
        .is_some_and(|value| downcast::<Traceback>(value).is_none())
    {
        raise!(TYPE_ERROR, "__traceback__ must be a traceback or None");
    }
    cast::<PyBaseExceptionObject>(e)
        .map(|e| e.notes.set(unless_none(value).map(PyObject::new_ref)))
}

pub fn install() {
    getters(
        Traceback::install(),
        &[
            ("tb_lineno", |entry| Ok(int(cast::<Traceback>(entry)?.line.get().into()))),
            ("tb_next", |entry| Ok(or_none(&cast::<Traceback>(entry)?.next))),
        ],
    );
    getset(
        &BASE_EXCEPTION,
        "__traceback__",
        |e| optional(&cast::<PyBaseExceptionObject>(e)?.notes),
        set_traceback,
    );
    methods1(
        &BASE_EXCEPTION,
        &[("with_traceback", |e, value| {
            set_traceback(e, Some(value)).map(|()| e.new_ref())
        })],
    );
    report::PLACES.set(|exception| {
        std::iter::successors(entry_in(&exception.notes), |entry| entry_in(&entry.next))
            .map(|entry| {
                (
                    vm::Place { line: entry.line.get(), ..vm::here() },
                    str_of(&or_none(&entry.function)).unwrap_or_default(),
                )
            })
            .collect()
    });
}

/// Notes in the traceback that the error has reached `frame`, unless it says so already.
#[cold]
#[inline(never)]
pub fn passing_through(frame: &Frame, error: PyErr) -> PyErr {
    let raised = error.instance().and_then(downcast::<PyBaseExceptionObject>);
    let last = raised.and_then(|raised| entry_in(&raised.notes)?.frame.get());
    match last.zip(frame.remains().ok()) {
        Some((last, here)) if last.is(here.as_object()) => error,
        _ => raised_in(frame, error),
    }
}

/// Adds the line that `frame` is running to the traceback.
pub fn raised_in(frame: &Frame, error: PyErr) -> PyErr {
    if vm::halts(&error) {
        return error;
    }
    let noted = || {
        let (exception, entry) = (instance_of(&error)?, Traceback::blank()?);
        entry.next.set(exception.notes.take());
        entry.frame.set(frame.remains()?.into_object());
        entry.function.set(string(&*frame.code.name));
        entry.line.set(vm::LINE.get());
        exception.notes.set(entry.into_object());
        Ok(exception)
    };
    noted().map_or_else(|error| error, error_from)
}

/// Catches an error in `frame`, unless it is one that nothing may catch.
pub fn caught(frame: &Frame, error: PyErr) -> PyResult<Exception> {
    let error = passing_through(frame, error);
    if vm::halts(&error) { Err(error) } else { instance_of(&error) }
}

/// Runs a handler, with `exception` as the context of anything that it raises.
pub fn handling<T>(
    frame: &Frame,
    exception: &Exception,
    handler: impl FnOnce() -> PyResult<T>,
) -> PyResult<T> {
    let outer = HANDLED.replace(Some(exception.clone()));
    let result = handler().map_err(|error| passing_through(frame, error));
    HANDLED.set(outer);
    result
}

pub fn uncaught(error: &PyErr) -> Ending {
    let code = ending::uncaught(error);
    VM.with(|vm| vm.exit_code.set(Some(code)));
    if code == 0 { Ending::Finished } else { Ending::Raised }
}
