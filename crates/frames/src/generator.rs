//! A call that can stop and go on, because something else keeps its frame.

use std::{cell::Cell, rc::Rc};

use object_header::{Field, NONE, Owned, PyObject, none, trace};
use type_object::{PyResult, RUNTIME_ERROR, TYPE_ERROR, VALUE_ERROR, cast, catch};
use type_object::{new_instance, raise, recursing};

use crate::{Exit, Frame, GENERATOR_EXIT, GENERATOR_TYPE, Owner, PyCodeObject, finish};
use crate::{PyBaseExceptionObject, error_of_class, hide_stop_iteration};
use crate::{run_frame, with_own_handlers};

/// What calling a function with a `yield` in it gives.
#[repr(C)]
pub struct PyGenObject {
    /// The header.
    pub ob_base: PyObject,
    /// The rest, which a coroutine has too.
    pub generator: Generator,
}

/// A frame, and what is needed to take it up again.
#[repr(C)]
pub struct Generator {
    pub(crate) gi_frame: Cell<Option<Rc<Frame>>>,
    /// The exception that it was handling when it stopped.
    pub gi_exc_state: Field<PyBaseExceptionObject>,
    /// The code, which it keeps after the frame has gone.
    pub gi_code: Field<PyCodeObject>,
    /// `__name__`.
    pub gi_name: Field,
    /// `__qualname__`.
    pub gi_qualname: Field,
    /// How far it has got.
    pub gi_frame_state: Cell<FrameState>,
}

/// How far a generator has got.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum FrameState {
    /// None of the body has run.
    Created = 0,
    /// It is stopped at a `yield`.
    Suspended,
    /// It is running.
    Executing,
    /// It has returned or raised, and has let go of the frame.
    Cleared,
}

/// What a call does with its frame, in place of running it.
pub fn new_generator(frame: Rc<Frame>) -> PyResult {
    let new = new_instance::<PyGenObject>(&GENERATOR_TYPE)?;
    new.generator.adopt(frame);
    Ok(new.into_object())
}

/// `tp_iternext`.
pub(crate) fn generator_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    match cast::<PyGenObject>(obj)?.generator.resume(Ok(none()))? {
        Exit::Yield(item) => Ok(Some(item)),
        Exit::Return(_) => Ok(None),
    }
}

impl Generator {
    /// Becomes the owner of a frame that has not yet run, and that nobody else has.
    pub fn adopt(&self, frame: Rc<Frame>) {
        assert_eq!(Rc::strong_count(&frame), 1, "a frame can have only one owner");
        frame.owner.set(Owner::Generator);
        frame.stop_borrowing();
        self.gi_code.set(frame.code.clone());
        self.gi_name.set(frame.function.base.func_name.get());
        self.gi_qualname.set(frame.function.base.func_qualname.get());
        self.gi_frame.set(Some(frame));
    }

    /// `gen_send_ex2`: goes on from the last `yield`, with a value or with an exception.
    pub fn resume(&self, sent: PyResult) -> PyResult<Exit> {
        let Some(frame) = self.frame() else {
            return sent.map(|_| Exit::Return(none()));
        };
        self.check_resumable(&sent)?;
        self.gi_frame_state.set(FrameState::Executing);
        let run = || recursing(|| run_frame(&frame, sent));
        let exit = with_own_handlers(&self.gi_exc_state, run);
        drop(frame);
        match exit {
            Ok(Exit::Yield(_)) => self.gi_frame_state.set(FrameState::Suspended),
            _ => self.end(),
        }
        exit.map_err(|error| hide_stop_iteration(self, error))
    }

    fn check_resumable(&self, sent: &PyResult) -> PyResult<()> {
        let state = self.gi_frame_state.get();
        if state == FrameState::Executing {
            raise!(VALUE_ERROR, "{} already executing", self.noun());
        }
        if state == FrameState::Created && sent.as_ref().is_ok_and(|v| !v.is(&NONE)) {
            let noun = self.noun();
            raise!(TYPE_ERROR, "can't send non-None value to a just-started {noun}");
        }
        Ok(())
    }

    /// `close()`: raises `GeneratorExit` at the `yield`, so that any `finally` is run.
    pub fn close(&self) -> PyResult {
        if let FrameState::Created | FrameState::Cleared = self.gi_frame_state.get() {
            self.end();
            return Ok(none());
        }
        trace!("Close the {}: raise `GeneratorExit` where it stopped.", self.noun());
        let exit = self.resume(Err(error_of_class(&GENERATOR_EXIT, &[])));
        let Some(exit) = catch(&GENERATOR_EXIT, exit)? else { return Ok(none()) };
        let Exit::Return(value) = exit else {
            raise!(RUNTIME_ERROR, "{} ignored GeneratorExit", self.noun());
        };
        Ok(value)
    }

    /// Lets go of the frame.
    pub fn end(&self) {
        self.gi_frame_state.set(FrameState::Cleared);
        if let Some(frame) = self.gi_frame.take() {
            finish(frame);
        }
        self.gi_exc_state.set(None);
    }
}

impl Drop for Generator {
    fn drop(&mut self) {
        self.end();
    }
}
