//! The chain of frames that are running, and how one joins it and leaves it.

use std::{cell::Cell, rc::Rc};

use object_header::none;
use type_object::{PyResult, RECURSION_ERROR, raise};

use crate::{Exit, Frame, SUSPEND, copy_of, finish};

thread_local! {
    static CURRENT: Cell<Option<Rc<Frame>>> = const { Cell::new(None) };
    /// How many frames are in the chain.
    pub static CALL_DEPTH: Cell<usize> = const { Cell::new(0) };
    /// `sys.getrecursionlimit()`.
    pub static CALL_LIMIT: Cell<usize> = const { Cell::new(1000) };
}

/// The innermost frame that is running.
#[inline]
pub fn current_frame() -> Option<Rc<Frame>> {
    CURRENT.with(copy_of)
}

/// Makes `frame` the innermost.
#[inline(always)]
pub fn enter_frame(frame: Rc<Frame>) -> PyResult<()> {
    if CALL_DEPTH.get() >= CALL_LIMIT.get() {
        raise!(RECURSION_ERROR, "maximum recursion depth exceeded");
    }
    CALL_DEPTH.set(CALL_DEPTH.get() + 1);
    frame.previous.set(CURRENT.take());
    CURRENT.set(Some(frame));
    Ok(())
}

/// Takes the innermost frame off the chain, and hands it over.
#[inline(always)]
pub fn leave_frame() -> Option<Rc<Frame>> {
    let frame = CURRENT.take()?;
    CURRENT.set(frame.previous.take());
    CALL_DEPTH.set(CALL_DEPTH.get() - 1);
    Some(frame)
}

/// Runs a frame until it returns, raises or yields.
pub(crate) fn run_frame(frame: &Rc<Frame>, sent: PyResult) -> PyResult<Exit> {
    let body = frame.code.body()?;
    enter_frame(frame.clone())?;
    let exit = body.run(frame, sent);
    leave_frame();
    exit
}

/// The rest of a call, once the frame has its arguments.
pub fn start(frame: Rc<Frame>) -> PyResult {
    frame.add_cells()?;
    if frame.code.suspends {
        return SUSPEND.get()(frame);
    }
    let exit = run_frame(&frame, Ok(none()));
    finish(frame);
    let (Exit::Return(value) | Exit::Yield(value)) = exit?;
    Ok(value)
}
