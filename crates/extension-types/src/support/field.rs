//! Chapter 1's `Field`, with a `Ref` in it.

use std::cell::Cell;
use std::ffi::{c_int, c_void};

use object_header::PyObject;

use crate::collector::VisitProc;
use crate::handle::Ref;

/// An owned reference to one of CPython's objects, or NULL.
#[repr(transparent)]
pub struct Field<T = PyObject>(Cell<Option<Ref<T>>>);

impl<T> Field<T> {
    /// `Py_XNewRef`.
    pub(crate) fn get(&self) -> Option<Ref<T>> {
        let value = self.0.take();
        self.0.set(value.clone());
        value
    }

    /// `Py_XSETREF`: stores the new value, and only then lets go of the old one.
    pub(crate) fn set(&self, value: Option<Ref<T>>) {
        drop(self.0.replace(value));
    }

    /// `Py_VISIT`. It changes no count, since the collector is busy comparing them.
    pub(crate) unsafe fn visit(&self, visit: VisitProc, arg: *mut c_void) -> c_int {
        // SAFETY: a field is one pointer, and `arg` is the one that came with `visit`.
        unsafe {
            let obj: *mut PyObject = *self.0.as_ptr().cast();
            if obj.is_null() { 0 } else { visit(obj, arg) }
        }
    }
}
