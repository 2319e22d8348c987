//! `dict`.

use std::{cell::Cell, iter, mem, rc::Rc};

use object_header::{Owned, PyObject};
use type_object::{PyResult, cast};

use crate::support::{MISSING_KEY, key_hash};
use crate::{DictTable, Entry, same_or_equal};

/// A dictionary.
#[repr(C)]
pub struct PyDictObject {
    /// The header. There is no `ob_size`.
    pub ob_base: PyObject,
    /// The number of keys.
    pub ma_used: Cell<usize>,
    /// Goes up whenever the table is rebuilt or thrown away.
    ma_changes: Cell<u64>,
    /// The hash table, or NULL.
    pub ma_keys: Cell<Option<Box<DictTable>>>,
    /// For an instance's `__dict__`, the keys of its class, while it can share them.
    pub ma_shared: Cell<Option<Rc<dyn KeyOrder>>>,
}

/// The order of some shared keys. Chapter 5 gives each class its own.
///
/// # Safety
/// `share` must run no Python, since the collector calls it.
pub unsafe trait KeyOrder {
    /// The key's position. A new key is given the next, if there is one left.
    fn share(&self, key: &PyObject) -> Option<usize>;
}

impl PyDictObject {
    /// Lends the table to `act`. Until that returns, the dictionary has none.
    #[inline(always)]
    pub fn table<R>(&self, act: impl FnOnce(&mut DictTable) -> R) -> R {
        let mut table = self.ma_keys.take().unwrap_or_default();
        let result = act(&mut table);
        self.ma_keys.set(Some(table));
        result
    }

    /// Finds a key's entry. If comparing keys moves or removes it, we start again.
    pub fn find(&self, key: &PyObject, hash: i64) -> PyResult<Option<usize>> {
        'search: loop {
            let changes = self.ma_changes.get();
            let mut path = self.table(|t| t.probe(hash));
            let mut next = || self.table(|t| t.next_candidate(&mut path, hash));
            while let Some((i, old)) = next() {
                let (equal, address) = (same_or_equal(&old, key)?, old.id());
                drop(old);
                let still_there = self.entry(i).is_some_and(|e| e.key.id() == address);
                if self.ma_changes.get() != changes || !still_there {
                    continue 'search;
                } else if equal {
                    return Ok(Some(i));
                }
            }
            return Ok(None);
        }
    }

    /// The entry at a position, unless that is a hole or is past the end.
    pub fn entry(&self, position: usize) -> Option<Entry> {
        self.table(|t| t.entries.get(position)?.clone())
    }

    /// The value for `key`, if there is one.
    pub fn get(&self, key: &PyObject) -> PyResult<Option<Owned>> {
        self.get_hashed(key, key_hash(key)?)
    }

    /// The same, for a caller who has the hash.
    pub fn get_hashed(&self, key: &PyObject, hash: i64) -> PyResult<Option<Owned>> {
        Ok(self.find(key, hash)?.and_then(|i| self.entry(i)).map(|entry| entry.value))
    }

    /// Stores a value and returns the one it replaces. An equal key stays as it was.
    pub fn insert(&self, key: &PyObject, value: &PyObject) -> PyResult<Option<Owned>> {
        let (key, value) = (key.new_ref(), value.new_ref());
        self.store(Entry { hash: key_hash(&key)?, key, value })
    }

    /// The same, for a caller who has the hash.
    pub fn store(&self, new: Entry) -> PyResult<Option<Owned>> {
        let Some(i) = self.find(&new.key, new.hash)? else {
            self.push(new);
            return Ok(None);
        };
        let swap = |old: &mut Entry| mem::replace(&mut old.value, new.value);
        Ok(self.table(|t| t.entries[i].as_mut().map(swap)))
    }

    /// Adds an entry whose key is known not to be here.
    pub fn push(&self, entry: Entry) {
        let shared = self.ma_shared.take();
        self.ma_shared.set(shared.filter(|keys| keys.share(&entry.key).is_some()));
        self.ma_used.update(|n| n + 1);
        self.table(|t| {
            self.ma_changes.update(|n| n + u64::from(t.usable == 0));
            t.push(entry);
        });
    }

    /// Takes out a key and its value, if they are there.
    pub fn remove(&self, key: &PyObject) -> PyResult<Option<(Owned, Owned)>> {
        let Some(i) = self.find(key, key_hash(key)?)? else { return Ok(None) };
        self.ma_used.update(|n| n - 1);
        Ok(self.table(|t| t.entries[i].take()).map(|entry| (entry.key, entry.value)))
    }

    /// `PyDict_Next`: the first entry from `position` on. Moves past it.
    pub fn next_entry(&self, position: &Cell<usize>) -> Option<Entry> {
        let end = self.table(|t| t.entries.len());
        let mut later = (position.get()..end).inspect(|i| position.set(i + 1));
        later.find_map(|i| self.entry(i))
    }

    /// The entries, in the order that the keys were added.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let position = Cell::new(0);
        iter::from_fn(move || self.next_entry(&position))
    }

    /// The entries in the order that CPython stores them, which is the order of their
    /// deaths. Values whose keys are shared lie in the order of those keys.
    pub fn as_stored(&self) -> Vec<Entry> {
        let mut entries: Vec<_> = self.entries().collect();
        let shared = self.ma_shared.take();
        if let Some(keys) = &shared {
            entries.sort_by_cached_key(|entry| keys.share(&entry.key));
        }
        self.ma_shared.set(shared);
        entries
    }

    /// Empties the dictionary, and only then lets go of what it held.
    pub fn clear(&self) {
        let entries = self.as_stored();
        self.ma_used.set(0);
        self.ma_changes.update(|n| n + 1);
        self.ma_keys.set(None);
        drop(entries);
    }
}

impl Drop for PyDictObject {
    fn drop(&mut self) {
        self.clear();
    }
}

/// `mp_subscript`.
pub(crate) fn dict_subscript(obj: &PyObject, key: &PyObject) -> PyResult {
    match cast::<PyDictObject>(obj)?.get(key)? {
        Some(value) => Ok(value),
        None => MISSING_KEY.get()(Some(obj), key),
    }
}

/// Equal dictionaries have equal values under equal keys, in any order.
pub(crate) fn dict_equal(a: &PyDictObject, b: &PyDictObject) -> PyResult<bool> {
    if a.ma_used != b.ma_used {
        return Ok(false);
    }
    for entry in a.entries() {
        match b.get_hashed(&entry.key, entry.hash)? {
            Some(other) if same_or_equal(&entry.value, &other)? => {}
            _ => return Ok(false),
        }
    }
    Ok(true)
}
