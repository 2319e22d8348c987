//! Saying how an operation came out.

use super::wording::value;
use crate::prelude::*;

/// The result of an operation, for the step that closes it.
pub trait Outcome {
    /// A sentence, and any object to show.
    fn describe(&self) -> (String, Option<&PyObject>);

    /// Whether the sentence says no more than that the operation is over.
    fn is_routine(&self) -> bool {
        false
    }
}

impl Outcome for Owned {
    fn describe(&self) -> (String, Option<&PyObject>) {
        (format!("The result is {}.", value(self)), Some(self))
    }
}

impl Outcome for Option<Owned> {
    fn describe(&self) -> (String, Option<&PyObject>) {
        self.as_ref().map_or(("There are no more.".into(), None), Outcome::describe)
    }
}

impl Outcome for bool {
    fn describe(&self) -> (String, Option<&PyObject>) {
        (format!("It counts as {self}."), None)
    }
}

impl Outcome for () {
    fn describe(&self) -> (String, Option<&PyObject>) {
        ("That is done.".into(), None)
    }

    fn is_routine(&self) -> bool {
        true
    }
}
