//! One collection: find the garbage, finalize it, look again, and clear it.

use std::cell::Cell;
use std::collections::HashSet;

use crate::finalize::{call_finalizer, has_finalizer};
use crate::reachable::{Batch, find_garbage};
use crate::*;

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
    let mut survivors = 0;
    // SAFETY: each step is given objects that are alive and in no ring.
    unsafe {
        let mut keep = |obj: &PyObject| {
            if !is_flat_tuple(obj) {
                older.link_all(&[obj.as_ptr()]);
                survivors += 1;
            }
        };
        let mut garbage = find_garbage(batch, &mut keep);
        if garbage.iter().any(|&obj| has_finalizer(&*obj)) {
            garbage = find_garbage(for_each_alive(garbage, call_finalizer), &mut keep);
        }
        let found = count_as_cpython_does(&garbage);
        older.link_all(&break_cycles(garbage));
        (found, survivors)
    }
}

/// Whether this is a tuple of such things as numbers, which can never be in a cycle.
#[inline]
pub fn is_flat_tuple(obj: &PyObject) -> bool {
    let is_atom = |item: &Owned| !type_of(item).has(flags::HAVE_GC);
    downcast_exact::<PyTupleObject>(obj).is_some_and(|t| t.items().iter().all(is_atom))
}

// SAFETY: a ring belongs to no thread.
static RINGS: Guarded<[PyGCHead; 2]> =
    unsafe { Guarded::new([PyGCHead::empty_ring(), PyGCHead::empty_ring()]) };

/// Does something to each object that is still alive when its turn comes, and returns
/// those that are alive at the end. One that dies takes itself out of our rings.
unsafe fn for_each_alive(batch: Batch, action: impl Fn(&PyObject)) -> Batch {
    let [waiting, done] = &*RINGS;
    // SAFETY: whatever is in a ring is alive, and we hold the one that we work on.
    unsafe {
        waiting.link_all(&batch);
        while let Some(obj) = waiting.pop() {
            done.link_all(&[obj]);
            action(&(*obj).new_ref());
        }
    }
    let mut alive = batch;
    alive.clear();
    done.drain_into(&mut alive);
    alive
}

unsafe fn break_cycles(garbage: Batch) -> Batch {
    // SAFETY: they are alive and in no ring.
    unsafe {
        let spared = class_dicts(&garbage);
        for_each_alive(garbage, |obj| {
            if let Some(tp_clear) = type_of(obj).tp_clear.get()
                && !spared.contains(&obj.as_ptr())
            {
                trace!("Call the `tp_clear` of a `{}`.", type_of(obj));
                tp_clear(obj);
            }
        })
    }
}

/// A class empties its own dictionary, because the type cache has to be told.
unsafe fn class_dicts(garbage: &Batch) -> HashSet<*mut PyObject> {
    // SAFETY: they are alive.
    let classes = garbage.iter().filter_map(|&obj| downcast(unsafe { &*obj }));
    classes.map(|class: &PyTypeObject| class.tp_dict.get()).collect()
}

unsafe fn count_as_cpython_does(garbage: &Batch) -> usize {
    // SAFETY: they are alive.
    let objects = garbage.iter().map(|&obj| unsafe { &*obj });
    objects.filter(|obj| !UNCOUNTED.get()(obj)).count()
}

thread_local! {
    static UNCOUNTED: Cell<fn(&PyObject) -> bool> = const { Cell::new(|_| false) };
}

/// Picks out more objects for `collect` to leave out of its count, for this `run`.
pub fn leave_uncounted(test: fn(&PyObject) -> bool) {
    UNCOUNTED.set(test);
}
