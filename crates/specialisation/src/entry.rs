//! Going straight to a name's entry in a dictionary. No keys are compared for equality,
//! so no Python can run.

use std::mem;

use containers::{PyDictObject, PyUnicodeObject as Name};
use object_header::{Owned, PyObject};

/// The position and key of the first entry that has the hash of `name`.
#[inline]
fn first_candidate(dict: &PyDictObject, name: &Name) -> Option<(usize, Owned)> {
    let hash = name.text_hash();
    dict.table(|table| table.next_candidate(&mut table.probe(hash), hash))
}

/// Where the entry is, if its key is this very string.
pub(crate) fn position_of(dict: &PyDictObject, name: &Name) -> Option<usize> {
    let (position, key) = first_candidate(dict, name)?;
    key.is(name).then_some(position)
}

#[inline]
pub(crate) fn surely_lacks(dict: &PyDictObject, name: &Name) -> bool {
    first_candidate(dict, name).is_none()
}

/// The value at a position, if the key there is still `name`.
#[inline]
pub(crate) fn value_at(dict: &PyDictObject, i: usize, name: &Name) -> Option<Owned> {
    dict.table(|table| {
        let entry = table.entries.get(i)?.as_ref()?;
        entry.key.is(name).then(|| entry.value.clone())
    })
}

/// The same, leaving `new` in its place.
#[inline]
pub(crate) fn replace_at(
    dict: &PyDictObject,
    i: usize,
    name: &Name,
    new: &PyObject,
) -> Option<Owned> {
    dict.table(|table| {
        let entry = table.entries.get_mut(i)?.as_mut()?;
        entry.key.is(name).then(|| mem::replace(&mut entry.value, new.new_ref()))
    })
}
