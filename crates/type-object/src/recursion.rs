//! Turning endless recursion into an exception before it overflows the stack.

use std::cell::Cell;

use crate::support::{HAS_ROOM, RECURSION_ERROR, with_room};
use crate::{PyResult, raise};

/// How deeply calls, comparisons and the like may nest. A browser may have little stack.
pub const RECURSION_LIMIT: usize = if cfg!(target_family = "wasm") { 99 } else { 3000 };

thread_local!(static DEPTH: Cell<usize> = const { Cell::new(0) });

/// `Py_EnterRecursiveCall` and `Py_LeaveRecursiveCall`, around `operation`.
pub fn recursing<T>(operation: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    let depth = DEPTH.get();
    if depth >= RECURSION_LIMIT && !HAS_ROOM.get()(depth) {
        raise!(RECURSION_ERROR, "maximum recursion depth exceeded");
    }
    DEPTH.set(depth + 1);
    let result = with_room(depth, operation);
    DEPTH.set(depth);
    result
}

/// How much deeper a finalizer may go.
const HEADROOM: usize = 50;

thread_local!(static HAS_HEADROOM: Cell<bool> = const { Cell::new(false) });

/// Runs code that may be called for at any depth, the limit included. Only the outermost
/// such code is given more room, or a chain of it would never reach the limit.
pub fn with_headroom<T>(operation: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    let (depth, had_it) = (DEPTH.get(), HAS_HEADROOM.replace(true));
    DEPTH.set(if had_it { depth } else { depth.saturating_sub(HEADROOM) });
    let result = recursing(operation);
    DEPTH.set(depth);
    HAS_HEADROOM.set(had_it);
    result
}
