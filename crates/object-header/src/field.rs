//! A place inside one object that refers to another.

use std::cell::Cell;
use std::mem::ManuallyDrop;

use crate::{Owned, PyObject};

/// An owned reference that can be replaced, and that may be NULL.
#[repr(transparent)]
pub struct Field<T = PyObject>(Cell<Option<Owned<T>>>);

impl<T> Default for Field<T> {
    fn default() -> Self {
        Self(Cell::new(None))
    }
}

impl<T> From<Owned<T>> for Field<T> {
    fn from(value: Owned<T>) -> Self {
        Self(Cell::new(Some(value)))
    }
}

impl<T> Field<T> {
    /// `Py_XNewRef`: a new reference to whatever is here.
    pub fn get(&self) -> Option<Owned<T>> {
        // SAFETY: this copy of the reference is only cloned, and never dropped.
        Option::clone(&ManuallyDrop::new(unsafe { self.0.as_ptr().read() }))
    }

    /// Whatever is here, without counting a reference to it.
    ///
    /// # Safety
    /// The field must not change while the result is in use.
    pub unsafe fn peek(&self) -> Option<&T> {
        // SAFETY: the field's own reference keeps the object alive.
        unsafe { (*self.0.as_ptr()).as_deref() }
    }

    /// Stores a value, and hands over what was there.
    pub fn replace(&self, value: Option<Owned<T>>) -> Option<Owned<T>> {
        self.0.replace(value)
    }

    /// `Py_XSETREF`: stores the new value, and only then lets go of the old one.
    pub fn set(&self, value: impl Into<Option<Owned<T>>>) {
        let old = self.0.replace(value.into());
        drop(old);
    }

    /// Leaves NULL here and hands over what was there.
    pub fn take(&self) -> Option<Owned<T>> {
        self.0.take()
    }
}
