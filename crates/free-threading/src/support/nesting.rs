//! Turning a thread that would wait for itself into a panic.

use std::cell::Cell;

thread_local! {
    static IS_ATTACHED: Cell<bool> = const { Cell::new(false) };
}

/// A thread has at most one of these at a time.
pub(crate) struct OnlyOnce;

impl OnlyOnce {
    pub(crate) fn new() -> Self {
        assert!(
            !IS_ATTACHED.get(),
            "`attach` and `collect` cannot be used inside `attach`"
        );
        IS_ATTACHED.set(true);
        Self
    }
}

impl Drop for OnlyOnce {
    fn drop(&mut self) {
        IS_ATTACHED.set(false);
    }
}
