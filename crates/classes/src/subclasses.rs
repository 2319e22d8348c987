//! `tp_subclasses`: the way down the tree. It owns nothing, so a subclass can die.

use std::collections::{HashMap, HashSet};

use crate::*;

/// The direct subclasses, each with a number that keeps them in order of arrival.
#[derive(Default)]
struct Subclasses {
    arrivals: u64,
    members: HashMap<*const PyTypeObject, u64>,
}

fn edit_subclasses<R>(
    ty: &PyTypeObject,
    change: impl FnOnce(&mut Subclasses) -> R,
) -> R {
    // SAFETY: the field is NULL or this box, and no caller's `change` comes back here.
    unsafe {
        if ty.tp_subclasses.get().is_null() {
            ty.tp_subclasses.set(Box::into_raw(Box::<Subclasses>::default()).cast());
        }
        change(&mut *ty.tp_subclasses.get().cast())
    }
}

/// `ty.__subclasses__()`.
pub fn subclasses_of(ty: &PyTypeObject) -> Vec<Owned<PyTypeObject>> {
    let mut members: Vec<_> =
        edit_subclasses(ty, |s| s.members.clone().into_iter().collect());
    members.sort_by_cached_key(|&(_, arrival)| arrival);
    // SAFETY: a class leaves the list before it is freed.
    let classes = members.into_iter().map(|(class, _)| unsafe { &*class });
    classes.filter(|class| class.ob_refcnt.get() > 0).map(Layout::new_ref).collect()
}

/// A class and every class below it, each once, nearest first.
pub fn descendants_of(ty: &PyTypeObject) -> Vec<Owned<PyTypeObject>> {
    let (mut all, mut seen, mut next) = (vec![ty.new_ref()], HashSet::new(), 0);
    while let Some(class) = all.get(next) {
        all.extend(
            subclasses_of(class).into_iter().filter(|sub| seen.insert(sub.id())),
        );
        next += 1;
    }
    all
}

/// The readying step that tells each base of its new subclass.
pub(crate) fn join_bases(ty: &PyTypeObject) -> PyResult<()> {
    for base in bases_of(ty) {
        edit_subclasses(&base, |subclasses| {
            subclasses.arrivals += 1;
            subclasses.members.insert(ty, subclasses.arrivals);
        });
    }
    Ok(())
}

fn leave_lists(ty: &PyTypeObject) {
    for base in bases_of(ty) {
        edit_subclasses(&base, |s| s.members.remove(&std::ptr::from_ref(ty)));
    }
}

/// Notes a class's place in each of its bases' lists, and returns a way to put it back.
pub fn note_places(ty: &PyTypeObject) -> impl FnOnce() {
    let ty_key = std::ptr::from_ref(ty);
    let place_in = |base| edit_subclasses(base, |s| s.members.get(&ty_key).copied());
    let bases = bases_of(ty);
    let places: Vec<_> = bases.iter().map(|base| place_in(base)).collect();
    move || {
        for (base, place) in bases.iter().zip(places) {
            edit_subclasses(base, |s| {
                s.members.entry(ty_key).and_modify(|now| *now = place.unwrap_or(*now));
            });
        }
    }
}

/// Keeps the lists right while `change` gives a class other bases.
///
/// # Safety
/// `change` must not run any Python, or panic.
pub unsafe fn changing_bases(ty: &PyTypeObject, change: impl FnOnce()) -> PyResult<()> {
    type_modified(ty);
    leave_lists(ty);
    change();
    type_modified(ty);
    join_bases(ty)
}

/// Takes a dying class out of its bases' lists, and frees its own.
pub(crate) fn leave_bases(ty: &PyTypeObject) {
    leave_lists(ty);
    let own = edit_subclasses(ty, std::ptr::from_mut);
    // SAFETY: it is the box that `edit_subclasses` made, and the class is past using
    // it.
    drop(unsafe { Box::from_raw(own) });
}

/// `PyType_Modified`: withdraws the version tag of a class and of all below it. Chapter
/// 6 gives tags out, and never to a class whose bases lack one.
pub fn type_modified(ty: &PyTypeObject) {
    if ty.tp_version_tag.get() == 0 {
        return;
    }
    let mut stale = vec![ty.new_ref()];
    while let Some(class) = stale.pop() {
        if class.tp_version_tag.get() != 0 {
            // SAFETY: zero means "no tag", which is always safe.
            unsafe { class.tp_version_tag.set(0) };
            stale.extend(subclasses_of(&class));
        }
    }
}
