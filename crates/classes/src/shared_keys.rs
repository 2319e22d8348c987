//! The names of instances' attributes, kept once for the whole class.

use std::cell::UnsafeCell;

use crate::dict_table::{DictTable, Entry, KeyOrder, MOST_SHARED};
use crate::*;

/// A table whose keys are plain strings, so that searching it can run no Python. A
/// name keeps its position for good, and the entries' own values go unused.
#[repr(transparent)]
pub struct SharedKeys(UnsafeCell<Option<Box<DictTable>>>);

impl SharedKeys {
    /// # Safety
    /// No name may be added while the result is in use.
    #[inline]
    unsafe fn table(&self) -> Option<&DictTable> {
        // SAFETY: the caller promises that it will not change.
        unsafe { (*self.0.get()).as_deref() }
    }

    #[inline]
    pub(crate) fn position(&self, name: &PyUnicodeObject) -> Option<usize> {
        // SAFETY: comparing text adds no name.
        let mut candidates = unsafe { self.table() }?.candidates(name.text_hash());
        let (i, first) = candidates.next()?;
        if first.key.is(name) { Some(i) } else { self.position_by_text(name) }
    }

    #[cold]
    fn position_by_text(&self, name: &PyUnicodeObject) -> Option<usize> {
        let is_it = |key: Owned| as_str(&key) == Some(name.as_str());
        (0..self.count().into()).find(|&i| self.name(i).is_some_and(is_it))
    }

    pub(crate) fn count(&self) -> u8 {
        // SAFETY: we only count.
        unsafe { self.table() }.map_or(0, |table| table.entries.len() as u8)
    }

    pub(crate) fn order(&self) -> Box<KeyOrder> {
        // SAFETY: we only copy numbers.
        let entries =
            unsafe { self.table() }.into_iter().flat_map(|table| &table.entries);
        let hashes = entries.flatten().map(|entry| entry.hash).collect();
        Box::new(KeyOrder { source: self.0.get().addr(), hashes })
    }

    pub(crate) fn name(&self, position: usize) -> Option<Owned> {
        // SAFETY: we only make a reference.
        Some(unsafe { self.table() }?.entries.get(position)?.as_ref()?.key.clone())
    }

    /// Gives a new name the next position, if there is one left.
    #[cold]
    pub(crate) fn add(&self, name: &PyUnicodeObject) -> Option<usize> {
        let next = Some(self.count().into()).filter(|&next| next < MOST_SHARED)?;
        let entry = Entry {
            hash: name.text_hash(),
            key: name.ob_base.new_ref(),
            value: none(),
        };
        // SAFETY: nobody keeps a borrow of the table, and `push` runs no Python.
        unsafe { (*self.0.get()).get_or_insert_default().push(entry) };
        Some(next)
    }
}

/// The readying step that shares the names which the compiler saw assigned on `self`.
pub(crate) fn share_static_attributes(ty: &PyTypeObject) -> PyResult<()> {
    let names = own_attribute(ty, identifier("__static_attributes__"))?;
    let names = names.as_deref().and_then(downcast_exact::<PyTupleObject>);
    let Some((names, heap)) = names.zip(as_heap_type(ty)) else { return Ok(()) };
    for name in names.items().iter().filter_map(|name| downcast_exact(name)) {
        let keys = &heap.ht_cached_keys;
        keys.position(name).or_else(|| keys.add(name));
    }
    type_modified(ty);
    Ok(())
}
