//! Finding garbage without knowing the roots: copy the counts, subtract, rescue.

use std::collections::VecDeque;

use object_header::{PyObject, trace};
use type_object::type_of;

use crate::{COLLECTING, PyGCHead, gc_head, traverse};

/// Objects that are out of their rings while the collector works on them.
pub(crate) type Batch = Vec<*mut PyObject>;

/// The scratch count of an object that the scan has passed, with nothing to say for it.
const PASSED_OVER: usize = usize::MAX >> 2;

/// The scratch count, which borrows `_gc_prev`. `None` if `obj` is not being examined.
fn gc_refs(obj: &PyObject) -> Option<usize> {
    gc_head(obj)
        .filter(|head| head.has(COLLECTING))
        .map(|head| head._gc_prev.get() >> 2)
}

/// Sets the scratch count or, given none, ends the examination.
fn set_gc_refs(obj: &PyObject, count: Option<usize>) {
    let bits = count.map_or(0, |n| n << 2 | COLLECTING);
    // SAFETY: only an object of the batch comes here. It has a record, and is in no
    // ring.
    unsafe { PyGCHead::before(obj).set_prev(bits) };
}

/// Gives `keep` whatever something outside the batch can reach, and returns the rest.
///
/// # Safety
/// The objects must be alive and in no ring, and `keep` must run no Python.
pub(crate) unsafe fn find_garbage(batch: Batch, keep: impl FnMut(&PyObject)) -> Batch {
    // SAFETY: no Python runs in here, so nothing can die.
    let objects: Vec<_> = batch.into_iter().map(|obj| unsafe { &*obj }).collect();
    copy_counts(&objects);
    subtract_refs(&objects);
    let kept = rescue(&objects, keep);
    let passed_over = objects.into_iter().filter(|obj| gc_refs(obj).is_some());
    let garbage: Vec<_> = passed_over.collect();
    garbage.iter().for_each(|obj| set_gc_refs(obj, None));
    trace!("Reachable: {kept}. Unreachable: {}.", garbage.len());
    garbage.into_iter().map(PyObject::as_ptr).collect()
}

fn copy_counts(objects: &[&PyObject]) {
    for obj in objects {
        let count = obj.ob_refcnt.get() as usize;
        set_gc_refs(obj, Some(count.min(PASSED_OVER - 1)));
    }
}

/// Takes away the references that come from inside the batch.
fn subtract_refs(objects: &[&PyObject]) {
    let mut subtract = |referent: &PyObject| {
        if let Some(count) = gc_refs(referent) {
            set_gc_refs(referent, Some(count - 1));
        }
    };
    // SAFETY: the visitor touches only the scratch counts.
    objects.iter().for_each(|obj| unsafe { traverse(obj, &mut subtract) });
}

/// An object with a count left is held from outside, and so is all that it refers to.
/// Returns how many there were.
fn rescue(objects: &[&PyObject], mut keep: impl FnMut(&PyObject)) -> usize {
    let mut first_turns = objects.iter().map(|obj| obj.as_ptr());
    let (mut called_back, mut kept) = (VecDeque::new(), 0);
    while let Some(next) = first_turns.next().or_else(|| called_back.pop_front()) {
        // SAFETY: all of them are alive.
        let obj = unsafe { &*next };
        if gc_refs(obj) == Some(0) {
            set_gc_refs(obj, Some(PASSED_OVER));
            continue;
        }
        set_gc_refs(obj, None);
        keep(obj);
        kept += 1;
        let mut vouch_for = |referent: &PyObject| {
            let Some(count @ (0 | PASSED_OVER)) = gc_refs(referent) else { return };
            trace!("Rescue a `{}`: something reachable holds it.", type_of(referent));
            set_gc_refs(referent, Some(1));
            if count == PASSED_OVER {
                called_back.push_back(referent.as_ptr());
            }
        };
        // SAFETY: the visitor touches only the scratch counts.
        unsafe { traverse(obj, &mut vouch_for) };
    }
    kept
}
