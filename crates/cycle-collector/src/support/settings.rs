//! The rest of the `gc` module: settings, and ways to look at the collector.

use std::cell::Cell;

use object_header::{Owned, PyObject};
use type_object::type_of;

use crate::{GC, gc_head, traverse};

/// `gc.freeze()`: has the collector forget every object that it knows of now.
pub fn freeze() {
    GC.generations.iter().for_each(|each| each.ring.drain_into(&mut Vec::new()));
}

/// `gc.enable()` and `gc.disable()`. Returns whether automatic collection was on.
///
/// ```
/// use cycle_collector::*;
///
/// run(|| {
///     assert!(set_gc_enabled(false));
///     assert!(!set_gc_enabled(true));
///     Ok(())
/// });
/// ```
pub fn set_gc_enabled(enabled: bool) -> bool {
    GC.enabled.replace(enabled)
}

/// `gc.get_count()`.
///
/// ```
/// use cycle_collector::*;
///
/// run(|| {
///     collect();
///     let _kept = [list([]), list([]), int(7000)];
///     assert_eq!(gc_counts(), [2, 0, 0]);
///     Ok(())
/// });
/// ```
pub fn gc_counts() -> [usize; 3] {
    GC.generations.each_ref().map(|generation| generation.count.get())
}

/// `gc.get_threshold()`.
pub fn gc_thresholds() -> [usize; 3] {
    GC.generations.each_ref().map(|generation| generation.threshold.get())
}

/// Whether the youngest generation has passed its threshold.
#[inline(always)]
pub fn is_over_threshold() -> bool {
    let young = &GC.generations[0];
    young.count > young.threshold
}

/// `gc.set_threshold(...)`.
pub fn set_gc_thresholds(thresholds: [usize; 3]) {
    GC.generations.iter().zip(thresholds).for_each(|(each, n)| each.threshold.set(n));
}

/// The names of the types of `gc.get_referents(obj)`.
///
/// ```
/// use cycle_collector::*;
///
/// run(|| {
///     let pair = list([int(7000), string("bone")]);
///     assert_eq!(referent_types(&pair), ["str", "int"]);
///     Ok(())
/// });
/// ```
pub fn referent_types(obj: &PyObject) -> Vec<String> {
    let mut names = Vec::new();
    if gc_head(obj).is_some() {
        // SAFETY: the visitor only reads a name.
        unsafe { traverse(obj, &mut |referent| names.push(type_of(referent).name())) };
    }
    names
}

thread_local! {
    static UNCOUNTED: Cell<fn(&PyObject) -> bool> = const { Cell::new(|_| false) };
}

/// Picks out objects for `collect` to leave out of its count, for the rest of this `run`.
///
/// # Safety
/// `test` must run no Python, and must not change or keep what it is shown.
pub unsafe fn leave_uncounted(test: fn(&PyObject) -> bool) {
    UNCOUNTED.set(test);
}

pub(crate) fn is_counted(obj: &PyObject) -> bool {
    !UNCOUNTED.get()(obj)
}

/// `gc.get_objects(generation)`.
pub fn tracked_in(generation: usize) -> Vec<Owned> {
    let (ring, mut objects) = (&GC.generations[generation].ring, Vec::new());
    ring.drain_into(&mut objects);
    // SAFETY: they were in the ring a moment ago, and so are alive.
    unsafe {
        ring.link_all(&objects);
        objects.into_iter().map(|obj| (*obj).new_ref()).collect()
    }
}
