//! The operations on a dictionary that depend on how its table is laid out.

use crate::prelude::*;

/// An index that leads to no entry, but does not end a search.
const DUMMY: u32 = u32::MAX - 1;

fn holes(dict: &PyDictObject) -> usize {
    dict.table(|table| table.entries.len()) - dict.ma_used.get()
}

/// `PyDict_Copy`. CPython compares no keys, unless a third of the entries are holes.
pub fn copy_of(dict: &PyDictObject) -> PyResult<Owned<PyDictObject>> {
    let (new, used) = (PyDictObject::new()?, dict.ma_used.get());
    if used >= (used + holes(dict)) * 2 / 3 {
        dict.entries().for_each(|entry| new.push(entry));
    } else {
        new.merge(dict)?;
    }
    Ok(new)
}

/// Takes out the newest entry, and the holes after it, so as not to cross them again.
pub fn remove_last(dict: &PyDictObject) -> Option<Entry> {
    let last = dict.table(|table| {
        let last = std::iter::from_fn(|| table.entries.pop()).flatten().next()?;
        let position = table.entries.len() as u32;
        let place = table.probe(last.hash).find(|&i| table.indices[i] == position)?;
        table.indices[place] = DUMMY;
        Some(last)
    })?;
    dict.ma_used.update(|n| n - 1);
    dict.ma_shared.take();
    Some(last)
}

/// Takes out a key's entry, for a caller who has the hash.
pub fn remove_hashed(
    dict: &PyDictObject,
    key: &PyObject,
    hash: i64,
) -> PyResult<Option<Entry>> {
    let Some(i) = dict.find(key, hash)? else { return Ok(None) };
    dict.ma_used.update(|n| n - 1);
    Ok(dict.table(|table| table.entries[i].take()))
}
