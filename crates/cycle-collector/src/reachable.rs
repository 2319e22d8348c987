//! Finding garbage without knowing the roots: copy the counts, subtract, rescue.

use std::collections::VecDeque;

use crate::head::COLLECTING;
use crate::*;

/// Objects that are out of their rings while the collector works on them.
pub(crate) type Batch = Vec<*mut PyObject>;

/// The scratch count of an object that the scan has passed, with nothing to say for it.
const PASSED_OVER: usize = usize::MAX >> 2;

/// The scratch count, which borrows `_gc_prev`. `None` if `obj` is not being examined.
#[inline]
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
    let total = objects.len();
    copy_counts(&objects);
    subtract_refs(&objects);
    let mut garbage = rescue(objects, keep);
    garbage.retain(|obj| gc_refs(obj).is_some());
    garbage.iter().for_each(|obj| set_gc_refs(obj, None));
    trace!("Reachable: {}. Unreachable: {}.", total - garbage.len(), garbage.len());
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
/// Returns every object that it passed over, whether or not it came back to it.
fn rescue(objects: Vec<&PyObject>, mut keep: impl FnMut(&PyObject)) -> Vec<&PyObject> {
    let mut waiting: VecDeque<_> = objects.into_iter().map(PyObject::as_ptr).collect();
    let mut passed_over = Vec::new();
    // SAFETY: all of them are alive.
    while let Some(obj) = waiting.pop_front().map(|obj| unsafe { &*obj }) {
        if gc_refs(obj) == Some(0) {
            set_gc_refs(obj, Some(PASSED_OVER));
            passed_over.push(obj);
            continue;
        }
        set_gc_refs(obj, None);
        keep(obj);
        let mut vouch_for = |referent: &PyObject| {
            let Some(count @ (0 | PASSED_OVER)) = gc_refs(referent) else { return };
            trace!("Rescue a `{}`: something reachable holds it.", type_of(referent));
            set_gc_refs(referent, Some(1));
            if count == PASSED_OVER {
                waiting.push_back(referent.as_ptr());
            }
        };
        // SAFETY: the visitor touches only the scratch counts.
        unsafe { traverse(obj, &mut vouch_for) };
    }
    passed_over
}
