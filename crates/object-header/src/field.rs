//! A place inside one object that refers to another.

use std::cell::Cell;

use crate::{Owned, PyObject};

/// An owned reference that can be replaced, and that may be NULL.
#[repr(transparent)]
pub struct Field<T = PyObject>(pub(crate) Cell<Option<Owned<T>>>);

impl<T> Field<T> {
    /// `Py_XNewRef`: a new reference to whatever is here.
    #[inline(always)]
    pub fn get(&self) -> Option<Owned<T>> {
        let value = self.take();
        self.0.set(value.clone());
        value
    }

    /// Stores a value, and hands over what was there.
    pub fn replace(&self, value: Option<Owned<T>>) -> Option<Owned<T>> {
        self.0.replace(value)
    }

    /// `Py_XSETREF`: stores the new value, and only then lets go of the old one.
    #[inline(always)]
    pub fn set(&self, value: impl Into<Option<Owned<T>>>) {
        let old = self.replace(value.into());
        drop(old);
    }

    /// Leaves NULL here and hands over what was there.
    pub fn take(&self) -> Option<Owned<T>> {
        self.replace(None)
    }
}
