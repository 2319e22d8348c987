//! An owned reference to one of CPython's objects. It is `Owned`, counted by CPython.

use std::ptr::NonNull;

use object_header::PyObject;

unsafe extern "C" {
    pub(crate) fn Py_IncRef(obj: *mut PyObject);
    pub(crate) fn Py_DecRef(obj: *mut PyObject);
}

/// To C, a `Ref` is a new reference, and an `Option<Ref>` is one that may be NULL.
#[repr(transparent)]
pub(crate) struct Ref<T = PyObject>(pub(crate) NonNull<T>);

impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        // SAFETY: our reference keeps the object alive.
        unsafe { Py_IncRef(self.as_ptr()) };
        Ref(self.0)
    }
}

impl<T> Drop for Ref<T> {
    fn drop(&mut self) {
        // SAFETY: we own one reference, and this is the last use of it.
        unsafe { Py_DecRef(self.as_ptr()) }
    }
}
