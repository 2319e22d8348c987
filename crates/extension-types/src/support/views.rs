//! Looking through a `Ref`, just as chapter 1 looks through an `Owned`.

use std::mem::ManuallyDrop;
use std::ops::Deref;

use object_header::PyObject;

use crate::Ref;

impl<T> Deref for Ref<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: our reference keeps the object alive.
        unsafe { self.0.as_ref() }
    }
}

impl<T> Ref<T> {
    pub(crate) fn as_ptr(&self) -> *mut PyObject {
        self.0.as_ptr().cast()
    }

    /// Views the object as another struct. It must begin with a `U`.
    pub(crate) unsafe fn cast<U>(self) -> Ref<U> {
        Ref(ManuallyDrop::new(self).0.cast())
    }
}
