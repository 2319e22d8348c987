//! Joining and leaving an object's list. No Python runs in here.

use std::{iter, ptr};

use object_header::{Layout, Owned, PyObject};

use crate::{Link, PyWeakReference, list_head};

/// The weak reference that a link leads to. It must not be kept while Python runs.
fn follow(link: &Link) -> Option<&PyWeakReference> {
    // SAFETY: a weak reference leaves its list before its memory is freed.
    unsafe { link.get().as_ref() }
}

/// The list of `obj`, from its head.
pub(crate) fn members(obj: &PyObject) -> impl Iterator<Item = &PyWeakReference> {
    let first = list_head(obj).and_then(follow);
    iter::successors(first, |weak| follow(&weak.wr_next))
}

/// A counted reference to a member of a list, unless it is itself being freed.
pub(crate) fn hold(weak: &PyWeakReference) -> Option<Owned<PyWeakReference>> {
    if weak.ob_base.ob_refcnt.get() == 0 { None } else { Some(weak.new_ref()) }
}

/// `weakref.getweakrefs`: the weak references to `obj`, in the order of its list.
pub fn weak_references_to(obj: &PyObject) -> Vec<Owned<PyWeakReference>> {
    members(obj).filter_map(hold).collect()
}

/// Points `weak` at `obj`, and puts it in the list after `prev`, or else first.
///
/// # Safety
/// `weak` must be in no list, and `prev` in that of `obj`.
pub(crate) unsafe fn attach(
    weak: &PyWeakReference,
    obj: &PyObject,
    prev: Option<&PyWeakReference>,
) {
    let link = match prev {
        Some(prev) => &prev.wr_next,
        None => list_head(obj).expect("the object has a list"),
    };
    // SAFETY: each pointer will be undone by `detach`, whichever object dies first.
    unsafe {
        weak.wr_object.set(obj.as_ptr());
        weak.wr_prev.set(prev.map_or(ptr::null(), address));
        weak.wr_next.set(link.get());
        link.set(address(weak));
        if let Some(next) = follow(&weak.wr_next) {
            next.wr_prev.set(address(weak));
        }
    }
}

/// `_PyWeakref_ClearRef`: takes `weak` out of its list, and leaves it pointing nowhere.
pub(crate) fn detach(weak: &PyWeakReference) {
    // SAFETY: the referent and the neighbours have not been freed, or they would have
    // undone these pointers.
    unsafe {
        let Some(obj) = weak.wr_object.get().as_ref() else { return };
        if let Some(prev) = follow(&weak.wr_prev) {
            prev.wr_next.set(weak.wr_next.get());
        } else if let Some(head) = list_head(obj) {
            head.set(weak.wr_next.get());
        }
        if let Some(next) = follow(&weak.wr_next) {
            next.wr_prev.set(weak.wr_prev.get());
        }
        weak.wr_object.set(ptr::null_mut());
        weak.wr_prev.set(ptr::null());
        weak.wr_next.set(ptr::null());
    }
}

/// A pointer that reaches the whole of the object's memory.
fn address(weak: &PyWeakReference) -> *const PyWeakReference {
    weak.ob_base.as_ptr().cast()
}
