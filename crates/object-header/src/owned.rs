//! A handle that does the counting for us.

use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::ptr::NonNull;

use crate::{PyObject, decref};

/// An owned reference: a pointer that is included in its object's count.
///
/// A borrowed reference, which is not, is a plain `&PyObject`.
#[repr(transparent)]
pub struct Owned<T = PyObject>(NonNull<T>);

impl PyObject {
    /// `Py_NewRef`: turns a borrowed reference into an owned one.
    ///
    /// ```
    /// use object_header::{toys::*, *};
    ///
    /// run(|| {
    ///     let first = new_int(7000);
    ///     let second = first.new_ref();
    ///     assert!(second.is(&first));
    ///     assert_eq!(first.ob_refcnt.get(), 2);
    /// });
    /// ```
    pub fn new_ref(&self) -> Owned {
        self.incref();
        Owned(NonNull::new(self.as_ptr()).expect("a reference is never NULL"))
    }
}

impl<T> Clone for Owned<T> {
    fn clone(&self) -> Self {
        self.as_object().incref();
        Owned(self.0)
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: we own one reference, and this is the last use of it.
        unsafe { decref(self.0.as_ptr().cast()) }
    }
}

impl<T> Deref for Owned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: our reference keeps the object alive.
        unsafe { self.0.as_ref() }
    }
}

impl<T> Owned<T> {
    /// Takes over a reference that has been counted already.
    ///
    /// # Safety
    /// The pointer must be an owned reference to an object that begins with a `T`.
    pub unsafe fn from_raw(obj: NonNull<T>) -> Self {
        Owned(obj)
    }

    /// Hands the reference, still counted, to code that keeps plain pointers.
    pub fn into_raw(self) -> NonNull<T> {
        ManuallyDrop::new(self).0
    }

    /// Borrows the header.
    pub fn as_object(&self) -> &PyObject {
        // SAFETY: every object begins with a header.
        unsafe { self.0.cast().as_ref() }
    }

    /// Forgets what kind of object this is.
    pub fn into_object(self) -> Owned {
        Owned(self.into_raw().cast())
    }

    /// Views the object as another struct, unchecked.
    ///
    /// # Safety
    /// The object must begin with a `U`.
    pub unsafe fn cast<U>(self) -> Owned<U> {
        Owned(self.into_raw().cast())
    }
}
