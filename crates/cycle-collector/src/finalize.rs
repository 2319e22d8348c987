//! `__del__`: called once, while the object is still whole, and able to save it.

use object_header::{Destructor, PyObject, trace};
use type_object::type_of;

use crate::{CLEAR_WEAK_REFERENCES, Death, FINALIZED, gc_head, is_weakly_held};
use crate::{track, trashcan, untrack};

/// `gc.is_finalized`: whether the object's finalizer has been called.
pub fn is_finalized(obj: &PyObject) -> bool {
    gc_head(obj).is_some_and(|head| head.has(FINALIZED))
}

pub(crate) fn has_finalizer(obj: &PyObject) -> bool {
    type_of(obj).tp_finalize.get().is_some()
}

/// `PyObject_CallFinalizer`.
pub(crate) fn call_finalizer(obj: &PyObject) {
    if let Some(tp_finalize) = type_of(obj).tp_finalize.get()
        && let Some(head) = gc_head(obj)
        && !head.has(FINALIZED)
    {
        // SAFETY: this bit is ours, whatever the rest of the word is being used for.
        unsafe { head._gc_prev.set(head._gc_prev.get() | FINALIZED) };
        trace!("Call the `tp_finalize` of the `{}`, for the only time.", type_of(obj));
        tp_finalize(obj);
    }
}

/// The start of every collectable type's `tp_dealloc`. `release` does the rest.
///
/// # Safety
/// Nothing may refer to `obj`, and `release` must suit it.
#[inline]
pub unsafe fn dispose(obj: *mut PyObject, release: Destructor) {
    // SAFETY: the object is ours until `release` frees it or its finalizer saves it.
    unsafe {
        untrack(&*obj);
        if !(has_finalizer(&*obj) && is_resurrected(&*obj)) {
            if is_weakly_held(&*obj) {
                CLEAR_WEAK_REFERENCES.get()(&[obj], Death::ByCount);
            }
            trashcan(obj, release);
        }
    }
}

/// Lends the object a reference for its finalizer, and sees whether that was the only
/// one.
unsafe fn is_resurrected(obj: &PyObject) -> bool {
    // SAFETY: while it has a count, it is an ordinary live object again.
    unsafe {
        obj.ob_refcnt.set(1);
        track(obj);
        call_finalizer(obj);
        if !obj.is_immortal() {
            obj.ob_refcnt.set(obj.ob_refcnt.get() - 1);
        }
    }
    if obj.ob_refcnt.get() > 0 {
        trace!("The finalizer stored a reference, so the `{}` lives on.", type_of(obj));
        return true;
    }
    // SAFETY: it has just been tracked.
    unsafe { untrack(obj) };
    false
}
