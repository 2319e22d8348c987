//! The list of live objects, kept only while somebody is watching.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use crate::PyObject;

thread_local! {
    /// Whether the list is being kept, or there is a witness, or both.
    static HEEDED: Cell<bool> = const { Cell::new(false) };
    static WATCHING: Cell<bool> = const { Cell::new(false) };
    static WITNESS: Cell<Option<Witness>> = const { Cell::new(None) };
    static OVERLOOKING: Cell<bool> = const { Cell::new(false) };
    static BIRTHS: Cell<u64> = const { Cell::new(0) };
    /// Each live object, and how many were born before it.
    static LIVE: RefCell<HashMap<*mut PyObject, u64>> = RefCell::default();
}

/// One line of the list.
#[derive(Debug, PartialEq)]
pub struct LiveObject {
    /// The name of the object's type.
    pub type_name: String,
    /// Its count when the list was made.
    pub refcount: u32,
}

/// Is told of each object as it is made, and as its memory is about to be freed.
#[derive(Clone, Copy)]
pub struct Witness {
    /// The object has a header, and is otherwise zeroes.
    pub birth: fn(&PyObject),
    /// It has a header, and otherwise nothing that may be looked at.
    pub death: fn(&PyObject),
}

/// Calls a witness, or dismisses one.
///
/// # Safety
/// It must look at no more of an object than [`Witness`] allows, and must free none.
pub unsafe fn witness(witness: Option<Witness>) {
    WITNESS.set(witness);
    set_watching(WATCHING.get());
}

fn set_watching(wanted: bool) -> bool {
    HEEDED.set(wanted || WITNESS.get().is_some());
    WATCHING.replace(wanted)
}

#[inline(always)]
pub(crate) fn note_birth(obj: &PyObject) {
    if HEEDED.get() {
        announce(obj);
    }
}

#[inline(always)]
pub(crate) fn note_death(obj: &PyObject) {
    if HEEDED.get() {
        strike_off(obj);
    }
}

#[cold]
fn announce(obj: &PyObject) {
    WITNESS.get().inspect(|witness| (witness.birth)(obj));
    keep_in_sight(obj);
}

/// Adds an object that may be older than the list, if that is being kept.
pub fn keep_in_sight(obj: &PyObject) {
    if WATCHING.get() && !OVERLOOKING.get() {
        let order = BIRTHS.replace(BIRTHS.get() + 1);
        LIVE.with_borrow_mut(|live| live.insert(obj.as_ptr(), order));
    }
}

#[cold]
fn strike_off(obj: &PyObject) {
    WITNESS.get().inspect(|witness| (witness.death)(obj));
    if WATCHING.get() {
        LIVE.with_borrow_mut(|live| live.remove(&obj.as_ptr()));
    }
}

/// Every mortal object made since `run` began and not yet freed, oldest first.
pub fn live_objects() -> Vec<LiveObject> {
    describe(LIVE.with_borrow(|live| live.clone().into_iter().collect()))
}

/// Whether the object at this address is on the list.
pub fn is_live(address: *mut PyObject) -> bool {
    LIVE.with_borrow(|live| live.contains_key(&address))
}

/// Runs `program`, and lists the objects that it made and did not free. They come off
/// the list of live objects, so a leak is reported once.
///
/// ```
/// use object_header::{toys::*, *};
///
/// run(|| {
///     let leaked = leaked_by(|| {
///         let node = new_node();
///         node.next.set(node.clone().into_object());
///     });
///     assert_eq!(leaked, [LiveObject { type_name: "Node".into(), refcount: 1 }]);
/// });
/// ```
pub fn leaked_by(program: impl FnOnce()) -> Vec<LiveObject> {
    let first = BIRTHS.get();
    let was_watching = set_watching(true);
    program();
    set_watching(was_watching);
    describe(LIVE.with_borrow_mut(|live| live.extract_if(|_, n| *n >= first).collect()))
}

/// Runs `program`, and keeps the objects that it makes off the list. They are meant to
/// last.
pub fn overlooking<R>(program: impl FnOnce() -> R) -> R {
    let was_overlooking = OVERLOOKING.replace(true);
    let result = program();
    OVERLOOKING.set(was_overlooking);
    result
}

/// Starts to keep the list, or stops and forgets it.
pub fn watch(wanted: bool) {
    if set_watching(wanted) != wanted {
        LIVE.take();
    }
}

/// Runs `program`, and panics if it leaks.
pub fn forbid_leaks(program: impl FnOnce()) {
    let leaked = leaked_by(program);
    assert!(leaked.is_empty(), "these objects were never freed: {leaked:#?}");
}

fn describe(mut objects: Vec<(*mut PyObject, u64)>) -> Vec<LiveObject> {
    objects.sort_by_cached_key(|&(_, order)| order);
    let lines = objects.into_iter().map(|(obj, _)| {
        // SAFETY: an object leaves the list before it is freed.
        let obj = unsafe { &*obj };
        LiveObject { type_name: obj.type_head().name(), refcount: obj.ob_refcnt.get() }
    });
    lines.collect()
}
