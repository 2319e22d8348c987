//! Three generations, and deciding when to collect which.

use std::cell::Cell;

use classes::subtype_alloc;
use object_header::{Guarded, PyObject, trace};
use type_object::{PyResult, PyTypeObject};

use crate::{PyGCHead, collect_batch};

/// The number of the oldest generation.
pub const OLDEST: usize = 2;

pub(crate) struct Generation {
    pub ring: PyGCHead,
    /// For the youngest, births less deaths. Otherwise, collections of the next
    /// younger.
    pub count: Cell<usize>,
    pub threshold: Cell<usize>,
}

pub(crate) struct Collector {
    pub generations: [Generation; 3],
    pub enabled: Cell<bool>,
    collecting: Cell<bool>,
    /// How many objects survived the last full collection.
    long_lived_total: Cell<usize>,
    /// How many have reached the oldest generation since.
    long_lived_pending: Cell<usize>,
}

const fn generation(threshold: usize) -> Generation {
    let ring = PyGCHead::empty_ring();
    Generation { ring, count: Cell::new(0), threshold: Cell::new(threshold) }
}

// SAFETY: nothing in it belongs to a thread.
pub(crate) static GC: Guarded<Collector> = unsafe {
    Guarded::new(Collector {
        generations: [generation(2000), generation(10), generation(10)],
        enabled: Cell::new(true),
        collecting: Cell::new(false),
        long_lived_total: Cell::new(0),
        long_lived_pending: Cell::new(0),
    })
};

/// The `tp_alloc` of a collectable type.
///
/// # Safety
/// As for [`subtype_alloc`]. The type's `tp_dealloc` must untrack the object.
#[inline]
pub unsafe fn gc_alloc(ty: &PyTypeObject, nitems: usize) -> PyResult {
    let Generation { count, threshold, .. } = &GC.generations[0];
    if count >= threshold && threshold.get() > 0 && GC.enabled.get() {
        collect_generation(generation_due());
    }
    // SAFETY: the caller vouches for the type, and the new object is in no ring.
    unsafe { subtype_alloc(ty, nitems).inspect(|obj| track(obj)) }
}

/// Puts an object in the youngest generation.
///
/// # Safety
/// `obj` must have a record, that is in no ring, and its `tp_dealloc` must untrack it.
#[inline]
pub unsafe fn track(obj: &PyObject) {
    let young = &GC.generations[0];
    young.count.update(|n| n + 1);
    // SAFETY: the caller vouches for the object.
    unsafe { PyGCHead::before(obj).link(&young.ring) };
}

/// Takes a dying object off the collector's books.
///
/// # Safety
/// `obj` must have a record.
#[inline]
pub unsafe fn untrack(obj: &PyObject) {
    // SAFETY: the caller vouches for the record.
    if unsafe { PyGCHead::before(obj) }.unlink() {
        GC.generations[0].count.update(|n| n.saturating_sub(1));
    }
}

/// The oldest generation that is over its threshold. A full collection also waits for
/// the old to grow by a quarter, or building a large structure would take quadratic
/// time.
pub fn generation_due() -> usize {
    let grown = GC.long_lived_pending.get() >= GC.long_lived_total.get() / 4;
    let over = |n: usize| GC.generations[n].count > GC.generations[n].threshold;
    (1..=OLDEST).rev().find(|&n| over(n) && (n < OLDEST || grown)).unwrap_or(0)
}

/// `gc.collect(n)`: collects one generation and those younger. Survivors grow older.
///
/// ```
/// use cycle_collector::*;
///
/// run(|| {
///     let snake = list([]);
///     cast::<PyListObject>(&snake)?.append(snake.clone());
///     collect_generation(0);
///     drop(snake);
///     assert_eq!(collect_generation(0), 0);
///     assert_eq!(collect_generation(1), 1);
///     Ok(())
/// });
/// ```
pub fn collect_generation(n: usize) -> usize {
    if GC.collecting.replace(true) {
        return 0;
    }
    let n = n.min(OLDEST);
    trace!("Collect generation {n}.");
    let (examined, older) = GC.generations.split_at(n + 1);
    examined.iter().for_each(|generation| generation.count.set(0));
    if let Some(next) = older.first() {
        next.count.update(|count| count + 1);
    }
    let order = [n].into_iter().chain(0..n);
    let mut batch = Vec::new();
    order.for_each(|i| examined[i].ring.drain_into(&mut batch));
    let next = &GC.generations[OLDEST.min(n + 1)];
    // SAFETY: they have just left their rings.
    let (found, survivors) = unsafe { collect_batch(batch, &next.ring) };
    note_survivors(n, survivors);
    GC.collecting.set(false);
    found
}

/// CPython starts with thousands of old objects. Without some to count, a program whose
/// only old object is one long list would traverse it again and again.
const FEWEST_OLD: usize = 5000;

fn note_survivors(generation: usize, survivors: usize) {
    if generation == OLDEST {
        GC.long_lived_total.set(survivors.max(FEWEST_OLD));
        GC.long_lived_pending.set(0);
    } else if generation + 1 == OLDEST {
        GC.long_lived_pending.update(|pending| pending + survivors);
    }
}
