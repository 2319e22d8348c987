//! Errors on their way through frames.

pub use built_ins::exceptions::raising::*;

use crate::Ending;
use crate::prelude::*;
use crate::runtime::exception_types::{PyBaseExceptionObject, exception_class};
use crate::runtime::frame::Frame;
use crate::runtime::report;

/// Notes in the traceback that the error has reached `frame`, unless it says so already.
#[cold]
#[inline(never)]
pub fn passing_through(frame: &Frame, error: PyErr) -> PyErr {
    let raised = error.instance().and_then(downcast::<PyBaseExceptionObject>);
    let last = raised.and_then(|raised| raised.traceback.get()?.frame.get());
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
        entry.next.set(exception.traceback.take());
        entry.frame.set(frame.remains()?.into_object());
        entry.function.set(string(&*frame.code.name));
        entry.line.set(vm::LINE.get());
        exception.traceback.set(entry);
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
    let outer = HANDLED.replace(&raw const **exception);
    let result = handler().map_err(|error| passing_through(frame, error));
    HANDLED.set(outer);
    result
}

/// Reports an error that reached the top.
pub fn uncaught(error: &PyErr) -> Ending {
    let exit_with = |code| VM.with(|vm| vm.exit_code.set(Some(code)));
    if !vm::halts(error)
        && let Ok(exception) = instance_of(error)
    {
        if error.matches(exception_class("SystemExit")) {
            let code = optional_attr(exception.as_object(), "code")
                .ok()
                .flatten()
                .unwrap_or_else(none);
            match downcast::<PyLongObject>(&code).map(|n| i64::try_from(n.to_big())) {
                _ if code.is(&NONE) => return Ending::Finished,
                Some(Ok(0)) => return Ending::Finished,
                Some(code) => exit_with(code.unwrap_or(-1) as u8),
                None => {
                    vm::conclude(&format!("{}\n", str_of(&code).unwrap_or_default()))
                }
            }
        } else {
            vm::conclude(&report::traceback(&exception));
            if error.class().is(exception_class("KeyboardInterrupt")) {
                exit_with(130);
            }
        }
    }
    Ending::Raised
}
