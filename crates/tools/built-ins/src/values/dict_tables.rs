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
    // SAFETY: the caller vouches for it.
    unsafe { &*dict.ma_keys.as_ptr() }.as_ref().map_or(&[], |table| &table.entries)
}

/// The hash of a dictionary's key.
#[inline]
pub fn hash_of_key(key: &PyObject) -> PyResult<i64> {
    atom_hash(key).map_or_else(|| key_hash(key), Ok)
}

/// The entry for a key with this hash. It is quick if the key is plain.
///
/// # Safety
/// The entry must not be used once the dictionary may have changed.
#[inline(never)]
pub unsafe fn entry_for<'a>(
    dict: &PyDictObject,
    key: &PyObject,
    hash: i64,
) -> PyResult<Option<&'a mut Entry>> {
    // SAFETY: the caller vouches for it, and the table goes back without moving.
    unsafe {
        if is_specialising()
            && let Some(entry) = plain_entry(dict, key, hash)
        {
            return Ok(entry);
        }
        let at = |i: usize| dict.table(|table| &raw mut table.entries[i]);
        Ok(dict.find(key, hash)?.and_then(|i| (*at(i)).as_mut()))
    }
}

/// The value for a key with this hash.
#[inline]
pub fn value_for(
    dict: &PyDictObject,
    key: &PyObject,
    hash: i64,
) -> PyResult<Option<Owned>> {
    // SAFETY: the value is counted at once.
    Ok(unsafe { entry_for(dict, key, hash) }?.map(|entry| entry.value.clone()))
}

/// Stores a value under a key with this hash, and returns the one that it replaces.
pub fn store_hashed(
    dict: &PyDictObject,
    key: &PyObject,
    hash: i64,
    value: Owned,
) -> PyResult<Option<Owned>> {
    // SAFETY: the value is stored at once.
    if let Some(entry) = unsafe { entry_for(dict, key, hash) }? {
        return Ok(Some(std::mem::replace(&mut entry.value, value)));
    }
    dict.push(Entry { hash, key: key.new_ref(), value });
    Ok(None)
}

/// `dict[key] = value`, whatever a subclass says.
pub fn store(dict: &PyDictObject, key: &PyObject, value: &PyObject) -> PyResult<()> {
    let (key, value) = (key.new_ref(), value.new_ref());
    store_hashed(dict, &key, hash_of_key(&key)?, value).map(drop)
}

/// An empty dictionary.
pub fn new_dict() -> PyResult<Owned<PyDictObject>> {
    new_instance(&DICT_TYPE)
}

/// `PyDict_Copy`. CPython compares no keys, unless a third of the entries are holes.
pub fn copy_of(dict: &PyDictObject) -> PyResult<Owned<PyDictObject>> {
    let new = new_dict()?;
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
    if used == 0 {
        return Ok(());
    } else if target.ma_used.get() > 0 {
        return source.entries().try_for_each(|Entry { hash, key, value }| {
            store_hashed(target, &key, hash, value).map(drop)
        });
    }
    // SAFETY: no Python runs meanwhile.
    let is_new = unsafe {
        (*target.ma_shared.as_ptr()).is_none()
            && (*target.ma_keys.as_ptr())
                .as_ref()
                .is_none_or(|table| table.indices.is_empty())
    };
    let copy = source.table(|table| {
        let is_as_grown = table.entries.len() == used
            && table.usable + used == table.indices.len() * 2 / 3;
        (is_new && is_as_grown).then(|| {
            let mut entries = Vec::with_capacity(used + table.usable);
            entries.extend_from_slice(&table.entries);
            Box::new(DictTable {
                indices: table.indices.clone(),
                entries,
                usable: table.usable,
            })
        })
    });
    if copy.is_none() {
        return target.merge(source);
    }
    target.ma_keys.set(copy);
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
#[inline]
pub fn remove_hashed(
    dict: &PyDictObject,
    key: &PyObject,
    hash: i64,
) -> PyResult<Option<Entry>> {
    // SAFETY: only its address is kept.
    let Some(entry) = unsafe { entry_for(dict, key, hash) }? else { return Ok(None) };
    let address = std::ptr::from_mut(entry).addr();
    dict.ma_used.update(|n| n - 1);
    Ok(dict.table(|table| {
        let i = (address - table.entries.as_ptr().addr()) / size_of::<Option<Entry>>();
        table.entries[i].take()
    }))
}
