//! Square brackets after a plain list, tuple or dictionary, with a plain key in them.

use containers::{Entry, Items, PyDictObject, PyListObject, PyTupleObject};
use containers::{PyUnicodeObject, from_end, never_minus_one};
use number_methods::PyLongObject;
use object_header::{Owned, PyObject, downcast_exact};

use crate::{is_specialising, plain_word};

/// `obj[key]`, if it is there.
#[inline(always)]
pub fn quick_item(obj: &PyObject, key: &PyObject) -> Option<Owned> {
    if !is_specialising() {
        None
    } else if let Some(list) = downcast_exact::<PyListObject>(obj) {
        list.item(place_in(list, key)?)
    } else if let Some(dict) = downcast_exact::<PyDictObject>(obj) {
        with_entry(dict, key, |entry| entry.value.clone())
    } else {
        let tuple = downcast_exact::<PyTupleObject>(obj)?;
        tuple.item(place_in(tuple, key)?)
    }
}

/// `obj[key] = value`, if that replaces a value. Hands over the one that was there.
#[inline]
pub fn quick_store(obj: &PyObject, key: &PyObject, value: &PyObject) -> Option<Owned> {
    let swap = |old: &mut Owned| std::mem::replace(old, value.new_ref());
    if !is_specialising() {
        None
    } else if let Some(list) = downcast_exact::<PyListObject>(obj) {
        let i = place_in(list, key)?;
        list.edit(|items| items.get_mut(i).map(swap))
    } else {
        with_entry(downcast_exact(obj)?, key, |entry| swap(&mut entry.value))
    }
}

#[inline(always)]
fn place_in(row: &impl Items, key: &PyObject) -> Option<usize> {
    from_end(plain_word(key)?.try_into().ok()?, row.count()).try_into().ok()
}

/// Finds a string or a small number, if the first entry with its hash is plainly its own.
#[inline(never)]
fn with_entry(
    dict: &PyDictObject,
    key: &PyObject,
    act: impl FnOnce(&mut Entry) -> Owned,
) -> Option<Owned> {
    let text = downcast_exact::<PyUnicodeObject>(key);
    let number = downcast_exact::<PyLongObject>(key).and_then(PyLongObject::compact);
    let hash = text.map(PyUnicodeObject::text_hash).or(number.map(never_minus_one))?;
    dict.table(|table| {
        let (i, old) = table.next_candidate(&mut table.probe(hash), hash)?;
        let is_it = match text {
            _ if old.is(key) => true,
            Some(text) => {
                downcast_exact::<PyUnicodeObject>(&old)?.as_str() == text.as_str()
            }
            None => plain_word(&old) == number,
        };
        table.entries[i].as_mut().filter(|_| is_it).map(act)
    })
}
