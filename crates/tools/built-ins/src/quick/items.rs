//! Looking into a plain list, tuple, string, dictionary or set, with a plain key.

use super::{plain_hash, plainly_equal, shared_character};
use crate::prelude::*;
use crate::sets::PySetObject;

/// `len(obj)`.
#[inline(always)]
pub fn plain_length(obj: &PyObject) -> Option<usize> {
    (downcast_exact(obj).map(PyListObject::count))
        .or_else(|| downcast_exact(obj).map(PyUnicodeObject::count))
        .or_else(|| downcast_exact(obj).map(PyTupleObject::count))
        .or_else(|| downcast_exact(obj).map(|dict: &PyDictObject| dict.ma_used.get()))
        .or_else(|| downcast_exact(obj).map(PySetObject::len))
}

/// A dictionary's entry for a key with this hash, or `Some(None)` if it surely has none.
///
/// # Safety
/// The entry must not be used once the dictionary may have changed.
#[inline(always)]
pub unsafe fn plain_entry<'a>(
    dict: &PyDictObject,
    key: &PyObject,
    hash: i64,
) -> Option<Option<&'a mut Entry>> {
    // SAFETY: the caller vouches for it, and nothing here runs any Python.
    let Some(table) = (unsafe { (*dict.ma_keys.as_ptr()).as_deref_mut() }) else {
        return Some(None);
    };
    for place in table.probe(hash) {
        let i = table.indices.get(place).map_or(usize::MAX, |&i| i as usize);
        match table.entries.get(i) {
            Some(Some(entry))
                if entry.hash == hash && plainly_equal(&entry.key, key)? =>
            {
                return Some(table.entries[i].as_mut());
            }
            None if i >= u32::MAX as usize => break,
            _ => {}
        }
    }
    Some(None)
}

/// `dict.get(key)`, for any key. It is quick if the key is plain.
#[inline(never)]
pub fn look_up(dict: &PyDictObject, key: &PyObject) -> PyResult<Option<Owned>> {
    let hash = is_specialising()
        .then(|| plain_hash(key))
        .flatten()
        .map_or_else(|| key_hash(key), Ok)?;
    // SAFETY: the value is counted at once.
    match is_specialising().then(|| unsafe { plain_entry(dict, key, hash) }).flatten() {
        Some(entry) => Ok(entry.map(|entry| entry.value.clone())),
        None => dict.get_hashed(key, hash),
    }
}

/// A list's items.
///
/// # Safety
/// They must not be used once the list may have changed.
#[inline(always)]
pub unsafe fn items_in<'a>(list: &PyListObject) -> &'a mut [Owned] {
    match list.count() {
        0 => &mut [],
        // SAFETY: the array has so many items, and the caller vouches for the rest.
        count => unsafe { std::slice::from_raw_parts_mut(list.ob_item.get(), count) },
    }
}

#[inline(always)]
fn position(i: i64, length: usize) -> Option<usize> {
    usize::try_from(if i < 0 { i + length as i64 } else { i }).ok()
}

/// `obj[i]`, if it is there.
///
/// # Safety
/// The item is not counted, so it must not be used once anything may have changed.
#[inline(always)]
pub unsafe fn item_at(obj: &PyObject, i: i64) -> Option<&PyObject> {
    match downcast_exact(obj) {
        Some(text) => character_at(text, i),
        // SAFETY: the caller vouches for it.
        None => unsafe { item_in_row(obj, i) },
    }
}

/// The same, of a list or a tuple.
///
/// # Safety
/// As for [`item_at`].
#[inline(always)]
pub unsafe fn item_in_row(obj: &PyObject, i: i64) -> Option<&PyObject> {
    let items = match downcast_exact::<PyListObject>(obj) {
        // SAFETY: the caller vouches for it.
        Some(list) => unsafe { items_in(list) },
        None => downcast_exact::<PyTupleObject>(obj)?.items(),
    };
    items.get(position(i, items.len())?).map(|item| &**item)
}

#[inline(never)]
fn character_at(text: &PyUnicodeObject, i: i64) -> Option<&'static PyObject> {
    Some(shared_character(text.char_at(position(i, text.count())?)?)?)
}

/// `obj[i]`, of a `bytes` or a `bytearray`.
#[inline(never)]
pub fn byte_at(obj: &PyObject, i: i64) -> Option<u8> {
    [&BYTES_TYPE, &crate::bytes::BYTEARRAY_TYPE]
        .iter()
        .find(|ty| type_of(obj).is(ty))?;
    let data = buffer(obj).ok()??;
    data.get(position(i, data.len())?).copied()
}

/// The object as a dictionary, if square brackets find its own entries.
#[inline(always)]
pub fn as_plain_mapping(obj: &PyObject) -> Option<&PyDictObject> {
    downcast_exact(obj).or_else(|| as_derived_mapping(obj, name!("__getitem__")))
}

/// The object as a dictionary, if it is of a subclass that leaves this method to `dict`.
#[inline(never)]
pub fn as_derived_mapping<'a>(
    obj: &'a PyObject,
    method: &PyUnicodeObject,
) -> Option<&'a PyDictObject> {
    let (dict, _) = (downcast::<PyDictObject>(obj)?, version_tag(type_of(obj))?);
    let find = |ty| Some(type_lookup(ty, method).ok()??.id());
    (find(type_of(obj)) == find(&DICT_TYPE)).then_some(dict)
}

/// `obj[key]`, if it is there.
///
/// # Safety
/// As for [`item_at`].
#[inline(never)]
pub unsafe fn item_under<'a>(
    obj: &'a PyObject,
    key: &PyObject,
) -> Option<&'a PyObject> {
    // SAFETY: the caller vouches for it.
    unsafe {
        if downcast_exact::<PyDictObject>(obj).is_none()
            && let Some(i) = plain_word(key)
            && let Some(item) = item_at(obj, i)
        {
            return Some(item);
        }
        Some(&plain_entry(as_plain_mapping(obj)?, key, plain_hash(key)?)??.value)
    }
}

/// Where a list keeps `obj[i]`.
///
/// # Safety
/// As for [`items_in`].
#[inline(always)]
pub unsafe fn place_at<'a>(obj: &PyObject, i: i64) -> Option<&'a mut Owned> {
    // SAFETY: the caller vouches for it.
    let items = unsafe { items_in(downcast_exact(obj)?) };
    items.get_mut(position(i, items.len())?)
}

/// Where a list or a dictionary keeps `obj[key]`. A new key is added, with `None`.
///
/// # Safety
/// As for [`items_in`]. The caller must go on to store a value there.
#[inline(never)]
pub unsafe fn place_under<'a>(obj: &PyObject, key: &PyObject) -> Option<&'a mut Owned> {
    // SAFETY: the caller vouches for it.
    unsafe {
        if downcast_exact::<PyListObject>(obj).is_some() {
            return place_at(obj, plain_word(key)?);
        }
        let dict = downcast_exact(obj)
            .or_else(|| as_derived_mapping(obj, name!("__setitem__")))?;
        let hash = plain_hash(key)?;
        let entry = plain_entry(dict, key, hash)?.or_else(|| {
            dict.push(Entry { hash, key: key.new_ref(), value: none() });
            (*dict.ma_keys.as_ptr()).as_mut()?.entries.last_mut()?.as_mut()
        });
        Some(&mut entry?.value)
    }
}

/// `wanted in obj`.
#[inline(never)]
pub fn plainly_contains(obj: &PyObject, wanted: &PyObject) -> Option<bool> {
    let among = |items: &[Owned]| {
        let mut answers = items.iter().map(|item| plainly_equal(item, wanted));
        answers.find(|&answer| answer != Some(false)).unwrap_or(Some(false))
    };
    let text = |obj| downcast_exact(obj).map(PyUnicodeObject::as_str);
    // SAFETY: no Python runs meanwhile.
    unsafe {
        if let Some(dict) = downcast_exact::<PyDictObject>(obj) {
            Some(plain_entry(dict, wanted, plain_hash(wanted)?)?.is_some())
        } else if let Some(set) = crate::sets::as_exact_set(obj) {
            set.plainly_contains(wanted, plain_hash(wanted)?)
        } else if let Some(tuple) = downcast_exact::<PyTupleObject>(obj) {
            among(tuple.items())
        } else if let Some(list) = downcast_exact::<PyListObject>(obj) {
            among(items_in(list))
        } else if let Some(whole) = text(obj) {
            match text(wanted)? {
                part if part.len() == 1 => {
                    Some(whole.as_bytes().contains(&part.as_bytes()[0]))
                }
                part => Some(whole.contains(part)),
            }
        } else {
            let dict = as_derived_mapping(obj, name!("__contains__"))?;
            Some(plain_entry(dict, wanted, plain_hash(wanted)?)?.is_some())
        }
    }
}

/// `list.append(item)`.
#[inline(always)]
pub fn quick_append(list: &PyListObject, item: Owned) {
    let count = list.ob_base.ob_size.get();
    if count >= list.allocated.get() || list.ob_item.get().is_null() {
        return grow_and_append(list, item);
    }
    // SAFETY: the array has room.
    unsafe {
        list.ob_item.get().offset(count).write(item);
        list.ob_base.ob_size.set(count + 1);
    }
}

#[inline(never)]
fn grow_and_append(list: &PyListObject, item: Owned) {
    list.append(item);
}
