//! `set` and `frozenset`, whose keys come out in the same order as CPython's.

mod algebra;
mod iterator;
mod object;
mod slots;
mod table;
mod views;

pub use self::algebra::as_plain_set;
pub use self::object::as_exact_set;
pub use self::object::{FROZENSET_TYPE, PySetObject, SET_TYPE, as_set};
use crate::prelude::*;

fn gather(ty: &PyTypeObject, items: &mut dyn Iterator<Item = Owned>) -> PyResult {
    let new = PySetObject::new(ty)?;
    for item in items {
        new.add(item)?;
    }
    Ok(new.into_object())
}

/// A set that has been given these items one at a time.
pub fn new_set(items: impl IntoIterator<Item = Owned>) -> PyResult {
    gather(&SET_TYPE, &mut items.into_iter())
}

/// The same, frozen. A constant is made this way, from its items as they were written.
pub fn new_frozenset(items: impl IntoIterator<Item = Owned>) -> PyResult {
    gather(&FROZENSET_TYPE, &mut items.into_iter())
}

/// `set.add`, for a display or a comprehension.
pub fn set_add(set: &PyObject, item: Owned) -> PyResult<()> {
    cast::<PySetObject>(set)?.add(item)
}

/// `set.update`, likewise.
pub fn set_update(set: &PyObject, iterable: &PyObject) -> PyResult<()> {
    cast::<PySetObject>(set)?.update(iterable)
}

pub(crate) fn install() {
    iterator::install();
    slots::install();
    views::install();
    BAD_KEY.set(|key, error| object::cannot_use(key, error, "a dict key"));
}
