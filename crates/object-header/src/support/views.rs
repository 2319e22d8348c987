//! Seeing one thing as another: a struct as its header, a name as text, and so on.

use std::cell::Cell;
use std::ffi::CStr;
use std::ops::Deref;
use std::{fmt, slice};

use crate::{BareType, Field, Owned, PyObject, PyVarObject, TypeHead};

/// Tells the compiler that all of this memory may later be reached from its address,
/// as [`PyObject::as_ptr`](crate::PyObject::as_ptr) does. It costs no instruction.
pub fn exposed<T>(memory: *mut T) -> *mut T {
    memory.expose_provenance();
    memory
}

impl Deref for PyVarObject {
    type Target = PyObject;

    fn deref(&self) -> &PyObject {
        &self.ob_base
    }
}

impl Deref for TypeHead {
    type Target = PyObject;

    fn deref(&self) -> &PyObject {
        &self.ob_base
    }
}

impl fmt::Display for TypeHead {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&super::shown_name(self))
    }
}

impl Deref for BareType {
    type Target = TypeHead;

    fn deref(&self) -> &TypeHead {
        &self.0.head
    }
}

impl TypeHead {
    /// A copy of `tp_name`.
    pub fn name(&self) -> String {
        // SAFETY: `tp_name` is a C string, and we copy it before it can change.
        unsafe { CStr::from_ptr(self.tp_name.get()) }.to_str().unwrap_or("?").into()
    }
}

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
    /// Whatever is here, without counting a reference to it.
    ///
    /// # Safety
    /// The field must not change while the result is in use.
    pub unsafe fn peek(&self) -> Option<&T> {
        // SAFETY: the field's own reference keeps the object alive.
        unsafe { (*self.0.as_ptr()).as_deref() }
    }
}

/// Borrows a run of owned references without touching a count.
pub fn borrow_all<T>(objects: &[Owned<T>]) -> &[&T] {
    // SAFETY: both are a pointer to `T`, and the slice keeps each object alive.
    unsafe { slice::from_raw_parts(objects.as_ptr().cast(), objects.len()) }
}
