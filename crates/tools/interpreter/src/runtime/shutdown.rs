//! The end of a program, and the order in which what is left dies.

use std::collections::{HashSet, VecDeque};

use super::pins::release_pinned;
use crate::prelude::*;
use crate::runtime::function::CLOSURE_TYPE;
use crate::runtime::variables::Variables;

/// The globals. CPython's are a generation older than anything that the program makes,
/// which decides the order in which the first full collection leaves things.
pub fn new_globals(size: usize) -> Owned<Variables> {
    Variables::empty(size)
        .inspect(|_| _ = collect_generation(0))
        .expect("out of memory")
}

/// What `obj` refers to, looking through the objects that CPython does without.
fn referents(obj: &PyObject, found: &mut VecDeque<Owned>) {
    let mut direct = Vec::new();
    // SAFETY: the visitor runs no Python and changes nothing.
    unsafe { traverse(obj, &mut |referent| direct.push(referent.new_ref())) };
    for referent in direct.into_iter().filter(|referent| is_tracked(referent)) {
        if type_of(&referent).is(&CLOSURE_TYPE) {
            referents(&referent, found);
        } else {
            found.push_back(referent);
        }
    }
}

/// All that the globals lead to, nearest first.
fn by_distance(globals: Owned) -> Vec<Owned> {
    let (mut waiting, mut seen) = (VecDeque::from([globals]), HashSet::new());
    let mut ordered = Vec::new();
    while let Some(obj) = waiting.pop_front() {
        if seen.insert(obj.id()) {
            referents(&obj, &mut waiting);
            ordered.push(obj);
        }
    }
    ordered
}

/// Finalizers run while the globals are still whole, in the order that a collection
/// leaves them in: nearest the globals first.
pub fn shut_down(globals: Owned<Variables>) {
    release_pinned();
    let finalizes = |class: &Owned<PyTypeObject>| {
        class.has(flags::HEAPTYPE) && class.tp_finalize.get().is_some()
    };
    let has_finalizers = descendants_of(&OBJECT_TYPE).iter().any(finalizes);
    if has_finalizers && VM.with(|vm| vm.collects.get()) {
        collect();
        // A list is traversed backwards, and the collector follows it.
        let mut order = by_distance(globals.into_object());
        order.reverse();
        let _last_holder = list(order);
        collect();
    } else {
        drop(globals);
    }
    // A finalizer may save something, which has had its one call and can then go. It
    // may also give up a class, and so pin it.
    for _ in 0..3 {
        release_pinned();
        collect();
    }
}
