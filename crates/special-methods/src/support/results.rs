//! Dropping what a `__del__` returns, which may have a `__del__` that returns another.

use std::cell::{Cell, RefCell};

use object_header::Owned;

/// How many such results may be dying, one inside another, before the next has to wait.
const DEEPEST: usize = 500;

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static WAITING: RefCell<Vec<Owned>> = RefCell::default();
}

/// Drops the result at once if there is room, and else when the outermost has gone.
pub(crate) fn let_go(result: Option<Owned>) {
    let depth = DEPTH.get();
    if depth >= DEEPEST {
        return WAITING.with_borrow_mut(|waiting| waiting.extend(result));
    }
    DEPTH.set(depth + 1);
    drop(result);
    while depth == 0 && WAITING.with_borrow_mut(Vec::pop).is_some() {}
    DEPTH.set(depth);
}
