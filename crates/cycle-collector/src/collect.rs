//! One collection: find the garbage, finalize it, look again, and clear it.

use std::collections::HashSet;

use crate::finalize::call_finalizer;
use crate::reachable::{Batch, split_by_reach};
use crate::*;

/// `gc.collect()`: a full collection. Returns how many objects were garbage.
pub fn collect() -> usize {
    collect_generation(OLDEST)
}

/// Frees the garbage in a batch, moves the rest to `older`, and counts each kind.
///
/// # Safety
/// The objects must be alive and in no ring.
pub(crate) unsafe fn collect_batch(batch: Batch, older: &PyGCHead) -> (usize, usize) {
    // SAFETY: the garbage is kept alive, out of any ring, by a reference of our own.
    unsafe {
        let (reachable, garbage) = split_by_reach(batch, 0);
        trace!(
            "{} objects are reachable, and {} are not.",
            reachable.len(),
            garbage.len()
        );
        move_to(older, &reachable);
        let held: Vec<Owned> = garbage.iter().map(|&obj| (*obj).new_ref()).collect();
        held.iter().for_each(|obj| call_finalizer(obj));

        let (resurrected, garbage) = split_by_reach(garbage, 1);
        move_to(older, &resurrected);
        move_to(older, &garbage);
        let garbage: Vec<_> = garbage.into_iter().map(|obj| &*obj).collect();
        let found =
            garbage.len() - garbage.iter().filter(|obj| has_private_dict(obj)).count();
        break_cycles(&garbage);
        drop(held);
        (found, reachable.len() + resurrected.len())
    }
}

unsafe fn move_to(ring: &PyGCHead, batch: &Batch) {
    // SAFETY: they are alive and in no ring, and their `tp_dealloc` unlinks them.
    unsafe {
        batch.iter().filter_map(|&obj| gc_head(&*obj)).for_each(|head| head.link(ring))
    }
}

fn break_cycles(garbage: &[&PyObject]) {
    // A class empties its own dictionary, because the attribute cache has to be told.
    let classes = garbage.iter().filter_map(|obj| downcast::<PyTypeObject>(obj));
    let class_dicts: HashSet<_> = classes.map(|class| class.tp_dict.get()).collect();
    for obj in garbage.iter().filter(|obj| !class_dicts.contains(&obj.as_ptr())) {
        if let Some(tp_clear) = type_of(obj).tp_clear.get() {
            trace!("Call the `tp_clear` of a `{}`.", type_of(obj));
            tp_clear(obj);
        }
    }
}

/// CPython keeps such attributes inside the instance, so it has no dictionary to count.
fn has_private_dict(obj: &PyObject) -> bool {
    let inline = type_of(obj).has(flags::MANAGED_DICT)
        && static_base(type_of(obj)).is(&OBJECT_TYPE);
    // The instance, the collector and this closure make three references.
    inline
        && dict_field(obj)
            .and_then(Field::get)
            .is_some_and(|dict| dict.as_object().ob_refcnt.get() == 3)
}
