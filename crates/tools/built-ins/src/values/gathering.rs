//! A short cut for taking all the items of a plain container at once, with no iterator.

use super::dict_tables::peek_entries;
use super::dict_views::{Items, Keys, Values};
use super::range::short_range;
use crate::prelude::*;
use crate::sets::as_exact_set;

/// What iterating over a plain dictionary, view, set, range or string would give.
pub fn plain_contents(obj: &PyObject) -> Option<Vec<Owned>> {
    let gather = |size: usize, fill: &dyn Fn(&mut Vec<Owned>)| {
        let mut items = Vec::with_capacity(check_size(size).ok()?);
        fill(&mut items);
        Some(items)
    };
    let picked = |dict: &PyObject, pick: fn(&Entry) -> Owned| {
        let dict = downcast::<PyDictObject>(dict)?;
        // SAFETY: making references and tuples runs no Python.
        let entries = unsafe { peek_entries(dict) };
        gather(dict.ma_used.get(), &|all| {
            all.extend(entries.iter().flatten().map(pick))
        })
    };
    let key = |entry: &Entry| entry.key.clone();
    if !is_specialising() {
        None
    } else if type_of(obj).is(&DICT_TYPE) {
        picked(obj, key)
    } else if let Some(Keys { dict, .. }) = downcast_exact(obj) {
        picked(&*dict.get()?, key)
    } else if let Some(Values { dict, .. }) = downcast_exact(obj) {
        picked(&*dict.get()?, |entry| entry.value.clone())
    } else if let Some(Items { dict, .. }) = downcast_exact(obj) {
        picked(&*dict.get()?, |entry| tuple_of(&[&entry.key, &entry.value]))
    } else if let Some(set) = as_exact_set(obj) {
        gather(set.len(), &|all| all.extend(set.entries().map(|(key, _)| key)))
    } else if let Some(range) = short_range(obj) {
        gather(range.len() as usize, &|all| all.extend(range.iter().map(int)))
    } else {
        let text = downcast_exact::<PyUnicodeObject>(obj)?;
        gather(text.length.get(), &|all| {
            all.extend(text.as_str().chars().map(character))
        })
    }
}
