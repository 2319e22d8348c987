//! Turning endless recursion into an exception before it overflows the stack.

use std::cell::Cell;

use crate::{PyResult, RECURSION_ERROR, raise, with_room};

/// How deeply calls, comparisons and the like may nest.
pub const RECURSION_LIMIT: usize = 3000;

thread_local!(static DEPTH: Cell<usize> = const { Cell::new(0) });

/// `Py_EnterRecursiveCall` and `Py_LeaveRecursiveCall`, around `operation`.
#[inline(always)]
pub fn recursing<T>(operation: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    let depth = DEPTH.get();
    if depth >= RECURSION_LIMIT {
        raise!(RECURSION_ERROR, "maximum recursion depth exceeded");
    }
    DEPTH.set(depth + 1);
    let result = with_room(depth, operation);
    DEPTH.set(depth);
    result
}
