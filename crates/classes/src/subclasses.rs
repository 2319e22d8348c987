//! `tp_subclasses`: the way down the tree. It owns nothing, so a subclass can die.

use std::collections::{HashMap, HashSet};
use std::ptr;

use object_header::{Layout, Owned};
use type_object::{PyResult, PyTypeObject};

use crate::bases_of;

/// The direct subclasses, each with a number that keeps them in order of arrival.
#[derive(Default)]
pub struct Subclasses {
    arrivals: u64,
    /// Each subclass, and its number.
    pub members: HashMap<*const PyTypeObject, u64>,
}

/// The subclasses of `ty`.
///
/// # Safety
/// The result must not outlast the statement. The members must stay exactly the classes
/// that have `ty` as a base, since [`type_modified`] relies on it.
#[expect(clippy::mut_from_ref, reason = "the table is not part of the type object")]
pub unsafe fn subclass_table(ty: &PyTypeObject) -> &mut Subclasses {
    // SAFETY: the field is NULL or this box.
    unsafe {
        if ty.tp_subclasses.get().is_null() {
            ty.tp_subclasses.set(Box::into_raw(Box::<Subclasses>::default()).cast());
        }
        &mut *ty.tp_subclasses.get().cast()
    }
}

/// `ty.__subclasses__()`.
pub fn subclasses_of(ty: &PyTypeObject) -> Vec<Owned<PyTypeObject>> {
    // SAFETY: we only copy the table.
    let mut members = Vec::from_iter(unsafe { subclass_table(ty) }.members.clone());
    members.sort_by_cached_key(|&(_, arrival)| arrival);
    // SAFETY: a class leaves the table before it is freed.
    let classes = members.into_iter().map(|(class, _)| unsafe { &*class });
    classes.filter(|class| class.ob_refcnt.get() > 0).map(Layout::new_ref).collect()
}

/// A class and every class below it, each once, nearest first.
pub fn descendants_of(ty: &PyTypeObject) -> Vec<Owned<PyTypeObject>> {
    let (mut all, mut seen, mut next) = (vec![ty.new_ref()], HashSet::new(), 0);
    while let Some(class) = all.get(next) {
        let subclasses = subclasses_of(class).into_iter();
        all.extend(subclasses.filter(|subclass| seen.insert(subclass.id())));
        next += 1;
    }
    all
}

/// The readying step that tells each base of its new subclass.
pub fn join_bases(ty: &PyTypeObject) -> PyResult<()> {
    for base in bases_of(ty) {
        // SAFETY: it is a subclass.
        let table = unsafe { subclass_table(&base) };
        table.arrivals += 1;
        table.members.insert(ty, table.arrivals);
    }
    Ok(())
}

/// Takes a class out of its bases' tables.
///
/// # Safety
/// It must be dying, or about to join other bases.
pub unsafe fn leave_bases(ty: &PyTypeObject) {
    for base in bases_of(ty) {
        // SAFETY: the caller vouches for it.
        unsafe { subclass_table(&base) }.members.remove(&ptr::from_ref(ty));
    }
}

/// `PyType_Modified`: withdraws the version tag of a class and of all below it. Chapter
/// 6 gives tags out, and never to a class whose bases lack one.
pub fn type_modified(ty: &PyTypeObject) {
    let mut stale = vec![ptr::from_ref(ty)];
    // SAFETY: a class in a table may be dying, but has not been freed. Zero means "no
    // tag", which is always safe.
    unsafe {
        while let Some(class) = stale.pop().map(|class| &*class) {
            if class.tp_version_tag.get() != 0 {
                class.tp_version_tag.set(0);
                stale.extend(subclass_table(class).members.keys());
            }
        }
    }
}
