//! One collection: find the garbage, finalize it, look again, and clear it.

use std::collections::HashSet;

use containers::PyTupleObject;
use object_header::{Guarded, Owned, PyObject, downcast_exact, trace};
use type_object::{PyTypeObject, downcast, type_of};

use crate::support::is_counted;
use crate::{Batch, CLEAR_WEAK_REFERENCES, Death, OLDEST, PyGCHead, call_finalizer};
use crate::{COLLECTING, gc_head};
use crate::{collect_generation, find_garbage, has_finalizer, is_weakly_held};

/// `gc.collect()`: a full collection. Returns how many objects were garbage.
///
/// ```
/// use cycle_collector::*;
///
/// run(|| {
///     let snake = list([]);
///     cast::<PyListObject>(&snake)?.append(snake.clone());
///     assert_eq!(collect(), 0);
///     drop(snake);
///     assert_eq!(collect(), 1);
///     Ok(())
/// });
/// ```
pub fn collect() -> usize {
    collect_generation(OLDEST)
}

/// Frees the garbage in a batch, moves the rest to `older`, and counts each kind.
///
/// # Safety
/// The objects must be alive and in no ring.
pub(crate) unsafe fn collect_batch(batch: Batch, older: &PyGCHead) -> (usize, usize) {
    let (mut found, mut survivors) = (0, 0);
    // SAFETY: each step is given objects that are alive and in no ring.
    unsafe {
        let mut keep = |obj: &PyObject| {
            if !is_flat_tuple(obj) {
                older.link_all(&[obj.as_ptr()]);
                survivors += 1;
            }
        };
        let mut garbage = find_garbage(batch, &mut keep);
        if garbage.iter().any(|&obj| has_finalizer(&*obj) || is_weakly_held(&*obj)) {
            (garbage, found) =
                for_each_alive(garbage, Death::Unreachable, call_finalizer);
            garbage = find_garbage(garbage, &mut keep);
        }
        found += garbage.iter().filter(|&&obj| is_counted(&*obj)).count();
        older.link_all(&for_each_alive(garbage, Death::Finalized, call_clear).0);
        (found, survivors)
    }
}

/// Whether this is a tuple of such things as numbers, which can never be in a cycle.
pub fn is_flat_tuple(obj: &PyObject) -> bool {
    let has_left =
        |head: &PyGCHead| head._gc_next.get().is_null() && !head.has(COLLECTING);
    let is_atom = |item: &Owned| {
        gc_head(item)
            .is_none_or(|head| type_of(item).is(type_of(obj)) && has_left(head))
    };
    downcast_exact::<PyTupleObject>(obj).is_some_and(|t| t.items().iter().all(is_atom))
}

// SAFETY: a ring belongs to no thread.
static RINGS: Guarded<[PyGCHead; 2]> =
    unsafe { Guarded::new([PyGCHead::empty_ring(), PyGCHead::empty_ring()]) };

/// Does something to each object that is still alive when its turn comes, and returns
/// those that are alive at the end. One that dies takes itself out of our rings.
///
/// Weak references are cleared first, and the number is of the objects which that freed. A
/// class's dictionary is passed over.
unsafe fn for_each_alive(
    batch: Batch,
    death: Death,
    action: fn(&PyObject),
) -> (Batch, usize) {
    let [waiting, done] = &*RINGS;
    let freed;
    // SAFETY: whatever is in a ring is alive, and we hold the one that we work on.
    unsafe {
        let spared = class_dicts(&batch);
        waiting.link_all(&batch);
        freed = CLEAR_WEAK_REFERENCES.get()(&batch, death);
        while let Some(obj) = waiting.pop() {
            done.link_all(&[obj]);
            if !spared.contains(&obj) {
                action(&(*obj).new_ref());
            }
        }
    }
    let mut alive = Vec::new();
    done.drain_into(&mut alive);
    (alive, freed)
}

fn call_clear(obj: &PyObject) {
    if let Some(tp_clear) = type_of(obj).tp_clear.get() {
        trace!("Call the `tp_clear` of a `{}`.", type_of(obj));
        tp_clear(obj);
    }
}

/// Only a class may touch its own dictionary, because the type cache has to be told.
unsafe fn class_dicts(garbage: &Batch) -> HashSet<*mut PyObject> {
    // SAFETY: they are alive.
    let classes = garbage.iter().filter_map(|&obj| downcast(unsafe { &*obj }));
    classes.map(|class: &PyTypeObject| class.tp_dict.get()).collect()
}
