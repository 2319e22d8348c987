//! `getter`, `setter` and `deleter`, none of which changes anything.

use attributes::or_none;
use object_header::{Field, NONE, Owned, PyObject, none, trace};
use type_object::{PyResult, call, cast, downcast, type_of};

use crate::{PyPropertyObject, unless_none};

pub(crate) fn property_getter(old: &PyObject, getter: &PyObject) -> PyResult {
    property_copy(old, getter, &NONE, &NONE)
}

pub(crate) fn property_setter(old: &PyObject, setter: &PyObject) -> PyResult {
    property_copy(old, &NONE, setter, &NONE)
}

pub(crate) fn property_deleter(old: &PyObject, deleter: &PyObject) -> PyResult {
    property_copy(old, &NONE, &NONE, deleter)
}

fn property_copy(
    obj: &PyObject,
    get: &PyObject,
    set: &PyObject,
    del: &PyObject,
) -> PyResult {
    let old = cast::<PyPropertyObject>(obj)?;
    let get = new_or_old(get, &old.prop_get);
    let set = new_or_old(set, &old.prop_set);
    let del = new_or_old(del, &old.prop_del);
    trace!("Make a second `{}`, and leave the first as it is.", type_of(obj));
    let new = call(type_of(obj), &[&get, &set, &del, &doc_for_copy(old, &get)])?;
    if let Some(new) = downcast::<PyPropertyObject>(&new) {
        new.prop_name.set(old.prop_name.get());
    }
    Ok(new)
}

fn new_or_old(new: &PyObject, old: &Field) -> Owned {
    unless_none(Some(new.new_ref())).unwrap_or_else(|| or_none(old))
}

/// A borrowed docstring is not passed on, so that the copy borrows afresh.
fn doc_for_copy(old: &PyPropertyObject, getter: &PyObject) -> Owned {
    if old.getter_doc.get() == 1 && !getter.is(&NONE) {
        none()
    } else {
        or_none(&old.prop_doc)
    }
}
