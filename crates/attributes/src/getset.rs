//! A getset: a descriptor made of two Rust functions. `obj.__dict__` is one.

use std::cell::Cell;

use containers::intern;
use object_header::PyObject;
use type_object::{PyGetSetDef, PyResult, PyTypeObject, cast, flags};
use type_object::{new_instance, recursing};

use crate::support::{DICT_GETSET, GETSET_TYPE, WEAKREF_GETSET, blank, not_writable};
use crate::{Given, PyDescrObject};

/// One row of `tp_getset`, as an object.
#[repr(C)]
pub struct PyGetSetDescrObject {
    /// Its owner and name.
    pub d_common: PyDescrObject,
    d_getset: Cell<Option<&'static PyGetSetDef>>,
}

pub(crate) fn new_getset(owner: &PyTypeObject, row: &'static PyGetSetDef) -> PyResult {
    let new = new_instance::<PyGetSetDescrObject>(&GETSET_TYPE)?;
    new.d_common.init(owner, intern(row.name));
    new.d_getset.set(Some(row));
    Ok(new.into_object())
}

pub(crate) fn getset_get(obj: &PyObject, instance: Given, _: Given) -> PyResult {
    let PyGetSetDescrObject { d_common, d_getset } = cast(obj)?;
    let Some(instance) = instance else { return Ok(obj.new_ref()) };
    d_common.check(instance)?;
    // A getter may ask the same of another object, and that of the first.
    recursing(|| (d_getset.get().ok_or_else(blank)?.get)(instance))
}

/// Calls the row's setter, if it has one.
pub fn getset_set(obj: &PyObject, this: &PyObject, value: Given) -> PyResult<()> {
    let PyGetSetDescrObject { d_common, d_getset } = cast(obj)?;
    d_common.check(this)?;
    match d_getset.get().and_then(|row| row.set) {
        Some(set) => set(this, value),
        None => not_writable(d_common),
    }
}

/// `__dict__` and `__weakref__`, for the first class down from `object` to add each.
pub(crate) fn added_getsets(ty: &PyTypeObject) -> Vec<&'static PyGetSetDef> {
    let adds = |flag| ty.has(flag) && ty.base().is_some_and(|base| !base.has(flag));
    let dict = adds(flags::MANAGED_DICT).then_some(&DICT_GETSET);
    let weakref = adds(flags::MANAGED_WEAKREF).then_some(&WEAKREF_GETSET);
    dict.into_iter().chain(weakref).collect()
}
