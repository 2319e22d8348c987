//! The two words in front of a collectable object, which link it into a generation.

use std::ptr;

use object_header::{PyObject, Trusted};
use type_object::{flags, type_of};

/// `PyGC_Head`.
#[repr(C)]
pub struct PyGCHead {
    /// The next record in the ring, or NULL if the object is in none.
    pub _gc_next: Trusted<*const PyGCHead>,
    /// The previous record's address. Its low bits are spare, and hold flags.
    pub _gc_prev: Trusted<usize>,
}

/// The object's finalizer has been called.
pub(crate) const FINALIZED: usize = 1;
/// The object is being examined, and the rest of `_gc_prev` is a count.
pub(crate) const COLLECTING: usize = 2;

/// The record in front of `obj`, if it has one.
#[inline]
pub fn gc_head(obj: &PyObject) -> Option<&PyGCHead> {
    let ty = type_of(obj);
    let has_one =
        ty.has(flags::HAVE_GC) && ty.tp_is_gc.get().is_none_or(|is_gc| is_gc(obj));
    // SAFETY: its `tp_alloc` left room for it.
    has_one.then(|| unsafe { PyGCHead::before(obj) })
}

/// `gc.is_tracked`: whether the collector knows of `obj`.
///
/// ```
/// use cycle_collector::*;
///
/// run(|| {
///     assert!(is_tracked(&list([])));
///     assert!(!is_tracked(&int(7000)));
///     Ok(())
/// });
/// ```
pub fn is_tracked(obj: &PyObject) -> bool {
    gc_head(obj).is_some_and(|head| !head._gc_next.get().is_null())
}

impl PyGCHead {
    /// The record that stands for a ring itself, and has no object after it.
    pub(crate) const fn empty_ring() -> Self {
        // SAFETY: NULL in both words is a ring that nothing has joined yet.
        unsafe { std::mem::zeroed() }
    }

    /// # Safety
    /// `obj` must have a record.
    pub(crate) unsafe fn before(obj: &PyObject) -> &Self {
        // SAFETY: it lies just in front.
        unsafe { &*obj.as_ptr().cast::<Self>().sub(1) }
    }

    /// The object that follows. A ring's own record has none.
    pub(crate) fn object(&self) -> *mut PyObject {
        ptr::with_exposed_provenance_mut(ptr::from_ref(self).addr() + size_of::<Self>())
    }

    pub(crate) fn has(&self, flag: usize) -> bool {
        self._gc_prev.get() & flag != 0
    }

    /// Changes all of `_gc_prev` but the one flag that lasts.
    pub(crate) unsafe fn set_prev(&self, bits: usize) {
        // SAFETY: the caller knows what the word is being used for.
        unsafe { self._gc_prev.set(self._gc_prev.get() & FINALIZED | bits) }
    }

    fn prev(&self) -> *const PyGCHead {
        ptr::with_exposed_provenance(self._gc_prev.get() & !FINALIZED)
    }

    /// Joins the end of a ring.
    ///
    /// # Safety
    /// This record must be in no ring, and must leave before it is freed.
    #[inline]
    pub(crate) unsafe fn link(&self, ring: &PyGCHead) {
        // SAFETY: everything in a ring is alive.
        unsafe {
            let last = ring.prev().as_ref().unwrap_or(ring);
            self._gc_next.set(ring);
            self.set_prev(ptr::from_ref(last).expose_provenance());
            last._gc_next.set(self);
            ring.set_prev(ptr::from_ref(self).expose_provenance());
        }
    }

    /// Leaves whatever ring it is in, and says whether there was one.
    #[inline]
    pub(crate) fn unlink(&self) -> bool {
        // SAFETY: everything in a ring is alive.
        unsafe {
            let Some(next) = self._gc_next.get().as_ref() else { return false };
            let prev = self.prev();
            (*prev)._gc_next.set(next);
            next.set_prev(prev.expose_provenance());
            self._gc_next.set(ptr::null());
            self.set_prev(0);
        }
        true
    }

    /// Puts objects at the end of this ring.
    ///
    /// # Safety
    /// They must have records that are in no ring, and their `tp_dealloc` must unlink
    /// them.
    pub(crate) unsafe fn link_all(&self, objects: &[*mut PyObject]) {
        for &obj in objects {
            // SAFETY: the caller vouches for the object.
            unsafe { Self::before(&*obj).link(self) };
        }
    }

    /// Takes out the object that has been in this ring the longest.
    pub(crate) fn pop(&self) -> Option<*mut PyObject> {
        // SAFETY: everything in a ring is alive.
        let first = unsafe { self._gc_next.get().as_ref() }?;
        if ptr::eq(first, self) {
            return None;
        }
        first.unlink();
        Some(first.object())
    }

    /// Empties this ring, and lists the objects that were in it, oldest first.
    pub(crate) fn drain_into(&self, objects: &mut Vec<*mut PyObject>) {
        objects.extend(std::iter::from_fn(|| self.pop()));
    }
}
