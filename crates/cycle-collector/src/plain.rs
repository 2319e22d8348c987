//! Short cuts for the commonest class: one built on `object`, with no `__slots__`.
//!
//! Its instances are all the same size, and hold nothing but their attributes, so
//! there is no need to ask the class or to walk up its bases.

use crate::finalize::dispose;
use crate::generations::{is_due, track};
use crate::*;

const SIZE: usize = size_of::<PyObject>();
const PRESIZE: usize = 4 * size_of::<usize>();

/// Replaces the class's general slots, if it is of this kind.
pub(crate) fn take_short_cuts(class: &PyTypeObject) {
    if static_base(class).is(&OBJECT_TYPE)
        && (class.tp_basicsize.get(), presize(class)) == (SIZE, PRESIZE)
    {
        // SAFETY: for such a class they do all that the general ones would.
        unsafe {
            class.tp_alloc.set(Some(plain_alloc));
            class.tp_dealloc.set(Some(|obj| dispose(obj, plain_dealloc)));
        }
    }
}

unsafe fn plain_alloc(class: &PyTypeObject, nitems: usize) -> PyResult {
    // SAFETY: these are the class's sizes, and the new object is in no ring.
    unsafe {
        if is_due() || is_watched() {
            return gc_alloc(class, nitems);
        }
        let new = allocate_sized(class, SIZE, PRESIZE).ok_or_else(no_memory)?;
        track(&new);
        Ok(new)
    }
}

#[inline(always)]
unsafe fn plain_dealloc(obj: *mut PyObject) {
    // SAFETY: the object is dead, and was allocated with these sizes.
    unsafe {
        clear_attributes(&*obj);
        free_sized(obj, SIZE, PRESIZE);
    }
}
