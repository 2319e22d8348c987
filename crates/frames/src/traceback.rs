//! The record of where an exception has been.

use std::{cell::Cell, rc::Rc};

use object_header::{Field, PyObject};
use type_object::{BASE_EXCEPTION, PyErr, PyResult, new_instance};

use crate::{Frame, PyFrameObject, TRACEBACK_TYPE};
use crate::{error_from, frame_object, instance_of};

/// One line of a traceback.
#[repr(C)]
pub struct PyTracebackObject {
    /// The header.
    pub ob_base: PyObject,
    /// The line for the call that this frame had made.
    pub tb_next: Field<PyTracebackObject>,
    /// The frame, with all of its variables.
    pub tb_frame: Field<PyFrameObject>,
    /// The frame's position at the time.
    pub tb_lasti: Cell<usize>,
    /// The line that that is on.
    pub tb_lineno: Cell<u32>,
}

/// `PyTraceBack_Here`: notes that an error has reached `frame`.
pub fn add_traceback(error: PyErr, frame: &Rc<Frame>) -> PyErr {
    if !error.matches(&BASE_EXCEPTION) {
        return error;
    }
    with_entry(error, frame).unwrap_or_else(|another| another)
}

fn with_entry(error: PyErr, frame: &Rc<Frame>) -> PyResult<PyErr> {
    let exception = instance_of(&error)?;
    let entry = new_instance::<PyTracebackObject>(&TRACEBACK_TYPE)?;
    entry.tb_frame.set(frame_object(frame)?);
    entry.tb_lasti.set(frame.position.get());
    entry.tb_lineno.set(frame.line());
    entry.tb_next.set(exception.traceback.take());
    exception.traceback.set(entry);
    Ok(if error.instance().is_some() { error } else { error_from(exception) })
}
