//! Saying how an operation came out.

use super::wording::value;
use crate::prelude::*;

/// The result of an operation, for the step that closes it.
pub trait Outcome {
    /// A sentence, and any object to show.
    fn describe(&self) -> (String, Option<&PyObject>);

    /// The object that it amounts to.
    fn result(&self) -> Owned;

    /// Whether the sentence says no more than that the operation is over.
    fn is_routine(&self) -> bool {
        false
    }
}

impl Outcome for Owned {
    fn describe(&self) -> (String, Option<&PyObject>) {
        (format!("The result is {}.", value(self)), Some(self))
    }

    fn result(&self) -> Owned {
        self.clone()
    }
}

impl Outcome for Option<Owned> {
    fn describe(&self) -> (String, Option<&PyObject>) {
        self.as_ref().map_or(("There are no more.".into(), None), Outcome::describe)
    }

    fn result(&self) -> Owned {
        self.clone().unwrap_or_else(none)
    }
}

impl Outcome for bool {
    fn describe(&self) -> (String, Option<&PyObject>) {
        (format!("It counts as {self}."), None)
    }

    fn result(&self) -> Owned {
        boolean(*self)
    }
}

impl Outcome for () {
    fn describe(&self) -> (String, Option<&PyObject>) {
        ("That is done.".into(), None)
    }

    fn result(&self) -> Owned {
        none()
    }

    fn is_routine(&self) -> bool {
        true
    }
}
