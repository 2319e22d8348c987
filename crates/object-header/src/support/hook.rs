//! A named place where a later chapter, or an interpreter, joins in.

use std::cell::Cell;

use crate::Guarded;

/// A function that an operation calls for some part of its work. It starts as the
/// chapter's own answer, and a later `install` may supply a fuller one.
pub struct Hook<F>(Guarded<Cell<F>>);

impl<F: Copy + Send> Hook<F> {
    /// A hook that starts as `function`.
    pub const fn new(function: F) -> Self {
        // SAFETY: a value that is `Send` does not mind which thread uses it.
        Self(unsafe { Guarded::new(Cell::new(function)) })
    }

    /// The function.
    pub fn get(&self) -> F {
        self.0.get()
    }

    /// Supplies another.
    pub fn set(&self, function: F) {
        self.0.set(function);
    }
}
