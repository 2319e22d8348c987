//! The operations on a dictionary that depend on how its table is laid out.

use crate::prelude::*;

/// An index that leads to no entry, but does not end a search.
const DUMMY: u32 = u32::MAX - 1;

/// The entries, holes and all.
///
/// # Safety
/// The dictionary must not change while the slice is in use.
#[inline]
pub unsafe fn peek_entries(dict: &PyDictObject) -> &[Option<Entry>] {
    if dict.ma_used.get() == 0 {
        return &[];
    }
    // SAFETY: the table goes back in the dictionary without moving.
    unsafe { &*dict.table(|table| std::ptr::from_ref(&table.entries[..])) }
}

/// `PyDict_Copy`. CPython compares no keys, unless a third of the entries are holes.
pub fn copy_of(dict: &PyDictObject) -> PyResult<Owned<PyDictObject>> {
    let new = PyDictObject::new()?;
    // SAFETY: only the new dictionary changes, and adding to it runs no Python.
    let entries = unsafe { peek_entries(dict) };
    if dict.ma_used.get() >= entries.len() * 2 / 3 && dict.ma_used.get() < entries.len()
    {
        entries.iter().flatten().for_each(|entry| new.push(entry.clone()));
    } else {
        merge(&new, dict)?;
    }
    Ok(new)
}

/// Stores all that `source` holds. A table that has never lost a key is copied as it is.
pub fn merge(target: &PyDictObject, source: &PyDictObject) -> PyResult<()> {
    let used = source.ma_used.get();
    let is_new = || {
        let shared = target.ma_shared.take();
        let shares = shared.is_some();
        target.ma_shared.set(shared);
        !shares
            && target.ma_used.get() == 0
            && target.table(|table| table.indices.is_empty())
    };
    let as_grown = |table: &mut DictTable| {
        table.entries.len() == used
            && table.usable + used == table.indices.len() * 2 / 3
    };
    if used == 0 || !source.table(as_grown) || !is_new() {
        return target.merge(source);
    }
    let copy = source.table(|table| {
        let mut entries = Vec::with_capacity(used + table.usable);
        entries.extend_from_slice(&table.entries);
        DictTable { indices: table.indices.clone(), entries, usable: table.usable }
    });
    target.table(|table| *table = copy);
    target.ma_used.set(used);
    Ok(())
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
