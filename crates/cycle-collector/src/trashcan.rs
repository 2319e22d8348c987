//! Freeing a long chain without a stack frame for every link.

use std::cell::{Cell, RefCell};

use crate::*;

/// How deeply destructors may nest before the rest are put off.
pub const TRASHCAN_DEPTH: usize = 200;

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static ANY_PUT_OFF: Cell<bool> = const { Cell::new(false) };
    static PUT_OFF: RefCell<Vec<(*mut PyObject, Destructor)>> = RefCell::default();
}

/// Calls `release` now or, if we are in too deep, once the stack has unwound.
///
/// # Safety
/// `obj` must be dead and untracked, and `release` must suit it.
#[inline(always)]
pub(crate) unsafe fn trashcan(obj: *mut PyObject, release: Destructor) {
    let depth = DEPTH.get();
    if depth >= TRASHCAN_DEPTH {
        return put_off(obj, release);
    }
    DEPTH.set(depth + 1);
    // SAFETY: nothing can reach a dead object, however long it waits.
    unsafe {
        release(obj);
        if ANY_PUT_OFF.get() && depth == 0 {
            catch_up();
        }
    }
    DEPTH.set(depth);
}

#[cold]
#[inline(never)]
fn put_off(obj: *mut PyObject, release: Destructor) {
    ANY_PUT_OFF.set(true);
    PUT_OFF.with_borrow_mut(|later| later.push((obj, release)));
}

#[cold]
#[inline(never)]
unsafe fn catch_up() {
    while let Some((obj, release)) = PUT_OFF.with_borrow_mut(Vec::pop) {
        // SAFETY: `put_off` was given them as a pair.
        unsafe { release(obj) };
    }
    ANY_PUT_OFF.set(false);
}
