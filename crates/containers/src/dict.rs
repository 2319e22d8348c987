//! `dict`.

use std::cell::Cell;
use std::mem;

use crate::dict_table::{DictTable, Entry, KeyOrder};
use crate::*;

/// A dictionary.
#[repr(C)]
pub struct PyDictObject {
    /// The header. There is no `ob_size`.
    pub ob_base: PyObject,
    /// The number of keys.
    pub ma_used: Cell<usize>,
    /// Goes up whenever the table is rebuilt or thrown away.
    pub ma_changes: Cell<u64>,
    /// The hash table, or NULL.
    pub ma_keys: Cell<Option<Box<DictTable>>>,
    /// For an instance's `__dict__`, the order of its class's shared keys. CPython
    /// keeps the values in that order, which shows when they die.
    pub ma_values: Cell<Option<Box<KeyOrder>>>,
}

/// `dict`.
// SAFETY: it goes in a static.
pub static DICT_TYPE: StaticType = unsafe {
    StaticType::new::<PyDictObject>(c"dict")
        .with_flags(flags::BASETYPE | flags::HAVE_GC)
};

// SAFETY: all zeroes is the empty dictionary.
unsafe impl Layout for PyDictObject {
    const TYPE: *const TypeHead = DICT_TYPE.address();
}

impl PyDictObject {
    /// An empty dictionary.
    pub fn new() -> PyResult<Owned<Self>> {
        new_instance(&DICT_TYPE)
    }

    /// Lends the table, if there is one, to `look`, which must not run any Python.
    #[inline(always)]
    fn read<R>(&self, look: impl FnOnce(&DictTable) -> Option<R>) -> Option<R> {
        // SAFETY: nothing else can reach the table until `look` returns.
        look(unsafe { &*self.ma_keys.as_ptr() }.as_deref()?)
    }

    /// The same for a change, which needs a table.
    #[inline]
    fn table<R>(&self, change: impl FnOnce(&mut DictTable) -> R) -> R {
        // SAFETY: as for `read`.
        change(unsafe { &mut *self.ma_keys.as_ptr() }.get_or_insert_default())
    }

    /// Finds a key's entry. Nearly always, the first with its hash is the very object.
    #[inline(always)]
    fn find(&self, key: &PyObject, hash: i64) -> PyResult<Option<usize>> {
        let first =
            self.read(|t| t.candidates(hash).next().map(|(i, e)| (i, e.key.is(key))));
        match first {
            None => Ok(None),
            Some((i, true)) => Ok(Some(i)),
            Some((_, false)) => self.find_equal(key, hash),
        }
    }

    /// If comparing keys moves or removes the entry, the search starts again.
    #[inline(never)]
    fn find_equal(&self, key: &PyObject, hash: i64) -> PyResult<Option<usize>> {
        'search: loop {
            let changes = self.ma_changes.get();
            let Some(mut path) = self.read(|t| Some(t.probe(hash))) else {
                return Ok(None);
            };
            while let Some((i, stored)) = self.read(|t| t.next_key(&mut path, hash)) {
                let (equal, address) = (same_or_equal(&stored, key)?, stored.id());
                drop(stored);
                if self.ma_changes.get() != changes
                    || self.key_address(i) != Some(address)
                {
                    continue 'search;
                }
                if equal {
                    return Ok(Some(i));
                }
            }
            return Ok(None);
        }
    }

    fn key_address(&self, position: usize) -> Option<usize> {
        self.read(|t| Some(t.entries.get(position)?.as_ref()?.key.id()))
    }

    /// The value for `key`, if there is one.
    #[inline]
    pub fn get(&self, key: &PyObject) -> PyResult<Option<Owned>> {
        self.get_hashed(key, key_hash(key)?)
    }

    /// The value stored under this very string. `None` only means "look properly".
    #[inline(always)]
    pub fn get_by_address(&self, key: &PyUnicodeObject) -> Option<Owned> {
        self.first_candidate_if(key.hash.get(), |stored| stored.is(key))
    }

    /// The same for a compact integer, which is its own hash.
    #[inline(always)]
    pub(crate) fn get_by_number(&self, key: i64) -> Option<Owned> {
        self.first_candidate_if(key, |stored| small_value(stored) == Some(key))
    }

    #[inline(always)]
    fn first_candidate_if(
        &self,
        hash: i64,
        is_it: impl Fn(&PyObject) -> bool,
    ) -> Option<Owned> {
        self.read(|t| {
            let entry = t.first_candidate(hash)?;
            is_it(&entry.key).then(|| entry.value.clone())
        })
    }

    #[inline]
    pub(crate) fn get_hashed(
        &self,
        key: &PyObject,
        hash: i64,
    ) -> PyResult<Option<Owned>> {
        let Some(i) = self.find(key, hash)? else { return Ok(None) };
        Ok(self.read(|t| Some(t.entries.get(i)?.as_ref()?.value.clone())))
    }

    /// Stores a value and returns the one it replaces. An equal key stays as it was.
    pub fn insert(&self, key: &PyObject, value: &PyObject) -> PyResult<Option<Owned>> {
        let (key, value) = (key.new_ref(), value.new_ref());
        self.store(Entry { hash: key_hash(&key)?, key, value })
    }

    fn store(&self, new: Entry) -> PyResult<Option<Owned>> {
        if let Some(i) = self.find(&new.key, new.hash)? {
            let swap = |old: &mut Entry| mem::replace(&mut old.value, new.value);
            return Ok(self.table(|t| t.entries[i].as_mut().map(swap)));
        }
        self.push(new);
        Ok(None)
    }

    /// Takes out a key and its value, if they are there.
    pub fn remove(&self, key: &PyObject) -> PyResult<Option<(Owned, Owned)>> {
        let Some(i) = self.find(key, key_hash(key)?)? else { return Ok(None) };
        self.ma_used.update(|n| n - 1);
        Ok(self.table(|t| t.entries[i].take()).map(|entry| (entry.key, entry.value)))
    }

    /// Takes out the newest key and its value.
    pub fn remove_last(&self) -> Option<(Owned, Owned)> {
        let entry = self.table(DictTable::pop)?;
        self.ma_used.update(|n| n - 1);
        Some((entry.key, entry.value))
    }

    /// `dict.setdefault`: the value for `key`, which becomes `value` if there is none.
    pub fn get_or_insert(&self, key: &PyObject, value: &PyObject) -> PyResult {
        let hash = key_hash(key)?;
        Ok(self.get_hashed(key, hash)?.unwrap_or_else(|| {
            self.push(Entry { hash, key: key.new_ref(), value: value.new_ref() });
            value.new_ref()
        }))
    }

    /// Stores all that `source` holds, without hashing any key again.
    pub fn merge(&self, source: &Self) -> PyResult<()> {
        if self.ma_used.get() == 0 && source.holes() == 0 {
            self.fill_from(source);
            return Ok(());
        }
        source.entries().try_for_each(|entry| self.store(entry).map(drop))
    }

    /// `PyDict_Copy`. CPython compares no keys, unless a third of the entries are holes.
    pub fn copy(&self) -> PyResult<Owned<Self>> {
        let (new, used) = (Self::new()?, self.ma_used.get());
        if used >= (used + self.holes()) * 2 / 3 {
            new.fill_from(self);
        } else {
            new.merge(self)?;
        }
        Ok(new)
    }

    fn holes(&self) -> usize {
        self.read(|t| Some(t.entries.len() - self.ma_used.get())).unwrap_or(0)
    }

    /// For an empty dictionary, in which none of `source`'s keys can meet its equal.
    fn fill_from(&self, source: &Self) {
        source.entries().for_each(|entry| self.push(entry));
    }

    /// Stores `value` under each of `source`'s keys, without hashing any again.
    pub fn merge_keys(&self, source: &Self, value: &PyObject) -> PyResult<()> {
        let with_value = |entry| Entry { value: value.new_ref(), ..entry };
        source.entries().try_for_each(|entry| self.store(with_value(entry)).map(drop))
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let position = Cell::new(0);
        std::iter::from_fn(move || self.next_entry(&position))
    }

    /// Empties the dictionary, and only then lets go of what it held.
    pub fn clear(&self) {
        self.ma_used.set(0);
        self.ma_changes.update(|n| n + 1);
        let (mut table, order) = (self.ma_keys.take(), self.ma_values.take());
        if let Some((table, order)) = table.as_mut().zip(order) {
            table.sort_as_shared(order.hashes);
        }
        drop(table);
    }

    /// `PyDict_Next`: the first key and value from `position` on. Moves past them.
    pub fn next_pair(&self, position: &Cell<usize>) -> Option<(Owned, Owned)> {
        self.next_entry(position).map(|entry| (entry.key, entry.value))
    }

    pub(crate) fn next_entry(&self, position: &Cell<usize>) -> Option<Entry> {
        self.read(|t| {
            let rest = t.entries.get(position.get()..)?.iter();
            rest.inspect(|_| position.update(|n| n + 1)).flatten().next().cloned()
        })
    }

    /// The keys and values, in the order that the keys were added.
    pub fn pairs(&self) -> impl Iterator<Item = (Owned, Owned)> {
        self.entries().map(|entry| (entry.key, entry.value))
    }

    /// Shows `each` the keys and values in the order that CPython stores them.
    pub fn each_as_stored(&self, mut each: impl FnMut(&PyObject, &PyObject)) {
        let Some(order) = self.ma_values.take() else {
            return self.pairs().for_each(|(key, value)| each(&key, &value));
        };
        let mut copy = self.read(|t| Some(t.clone())).unwrap_or_default();
        copy.sort_as_shared(order.hashes.clone());
        self.ma_values.set(Some(order));
        copy.entries.iter().flatten().for_each(|entry| each(&entry.key, &entry.value));
    }

    /// Adds an entry whose key is known not to be here.
    fn push(&self, entry: Entry) {
        self.ma_used.update(|n| n + 1);
        self.table(|t| {
            self.ma_changes.update(|n| n + u64::from(t.is_full()));
            t.push(entry);
        });
    }
}

impl Drop for PyDictObject {
    fn drop(&mut self) {
        self.clear();
    }
}

/// A Python dictionary of these pairs.
///
/// ```
/// use containers::*;
///
/// run(|| {
///     let names = dict(&[(&int(1), &string("one"))])?;
///     assert_eq!(repr(&*get_item(&names, &float(1.0))?)?, "'one'");
///     Ok(())
/// });
/// ```
pub fn dict(pairs: &[(&PyObject, &PyObject)]) -> PyResult {
    let new = PyDictObject::new()?;
    pairs.iter().try_for_each(|(key, value)| new.insert(key, value).map(drop))?;
    Ok(new.into_object())
}

#[inline]
fn key_hash(key: &PyObject) -> PyResult<i64> {
    downcast_exact(key)
        .map_or_else(|| ask_for_hash(key), |s: &PyUnicodeObject| Ok(s.text_hash()))
}

#[inline(never)]
fn ask_for_hash(key: &PyObject) -> PyResult<i64> {
    match hash(key) {
        Err(error) if error.class().is(&TYPE_ERROR) => {
            let (ty, why) = (type_of(key), error.message());
            raise!(TYPE_ERROR, "cannot use '{ty}' as a dict key ({why})")
        }
        result => result,
    }
}
