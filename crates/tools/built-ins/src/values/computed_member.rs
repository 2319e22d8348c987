//! An attribute that is a member in CPython, and that we compute with a getset.

use crate::prelude::*;

native_type! {
    MEMBER = c"computed member", struct ComputedMember { getset; is_writable: Cell<bool> }
}

/// Takes the place of `getset`, which `owner` has under `name`.
pub fn computed_member(
    owner: &PyTypeObject,
    name: &str,
    getset: &PyObject,
) -> PyResult {
    let mut rows = owner.tp_getset.get().into_iter().flat_map(|rows| rows.iter());
    let new = ComputedMember::blank()?;
    new.getset.set(getset.new_ref());
    new.is_writable
        .set(rows.find(|row| row.name == name).is_some_and(|row| row.set.is_some()));
    Ok(new.into_object())
}

fn get(member: &PyObject, instance: Given, _: Given) -> PyResult {
    let getset = filled(&cast::<ComputedMember>(member)?.getset)?;
    match instance {
        Some(instance) => bind(&getset, Some(instance), &held_type_of(instance)),
        None => unsupported!("{} as an object", repr(&getset)?),
    }
}

fn set(member: &PyObject, instance: &PyObject, value: Given) -> PyResult<()> {
    let member = cast::<ComputedMember>(member)?;
    if !member.is_writable.get() {
        raise!(ATTRIBUTE_ERROR, "readonly attribute");
    }
    getset_set(&*filled(&member.getset)?, instance, value)
}

pub(crate) fn install() {
    let ty = ComputedMember::install();
    ty.tp_descr_get.set(get);
    ty.tp_descr_set.set(set);
}
