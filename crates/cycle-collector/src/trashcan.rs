//! Freeing a long chain without a stack frame for every link.

use std::cell::{Cell, RefCell};

use object_header::{Destructor, PyObject};

/// How deeply destructors may nest before the rest are put off.
pub const TRASHCAN_DEPTH: usize = 200;

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static PUT_OFF: RefCell<Vec<(*mut PyObject, Destructor)>> = RefCell::default();
}

/// Calls `release` now or, if we are in too deep, once the stack has unwound.
///
/// # Safety
/// `obj` must be dead and untracked, and `release` must suit it.
#[inline]
pub unsafe fn trashcan(obj: *mut PyObject, release: Destructor) {
    let depth = DEPTH.get();
    if depth >= TRASHCAN_DEPTH {
        return PUT_OFF.with_borrow_mut(|later| later.push((obj, release)));
    }
    DEPTH.set(depth + 1);
    // SAFETY: nothing can reach a dead object, however long it waits.
    unsafe {
        release(obj);
        while depth == 0
            && let Some((obj, release)) = PUT_OFF.with_borrow_mut(Vec::pop)
        {
            release(obj);
        }
    }
    DEPTH.set(depth);
}
