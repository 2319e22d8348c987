//! An object that points to another, and is left out of its count.

use std::cell::Cell;

use object_header::{Field, Owned, PyObject, Trusted, none};
use type_object::{Args, PyResult, Unused, cast};

use crate::{Link, detach};

/// What `weakref.ref` makes.
#[repr(C)]
pub struct PyWeakReference {
    /// The header.
    pub ob_base: PyObject,
    /// The referent, uncounted, or NULL once it has died.
    pub wr_object: Trusted<*mut PyObject>,
    /// What to call when the referent dies.
    pub wr_callback: Field,
    /// The referent's hash, or -1 if nobody has asked.
    pub hash: Cell<i64>,
    /// The weak reference before this one in the referent's list.
    pub wr_prev: Link,
    /// The one after it.
    pub wr_next: Link,
    /// CPython's quick way to call it.
    pub vectorcall: Unused,
}

impl PyWeakReference {
    /// `PyWeakref_GetRef`: an ordinary, counted reference to the referent, if it lives.
    pub fn referent(&self) -> Option<Owned> {
        // SAFETY: an object clears this pointer before its memory is freed.
        let obj = unsafe { self.wr_object.get().as_ref() }?;
        if obj.ob_refcnt.get() == 0 {
            return None;
        }
        Some(obj.new_ref())
    }
}

/// `tp_call`: `ref()`.
pub(crate) fn weakref_call(obj: &PyObject, args: Args) -> PyResult {
    args.unpack::<0>("weakref", 0)?;
    Ok(cast::<PyWeakReference>(obj)?.referent().unwrap_or_else(none))
}

impl Drop for PyWeakReference {
    fn drop(&mut self) {
        detach(self);
    }
}
