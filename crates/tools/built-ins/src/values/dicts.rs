//! The rest of `dict`: its methods, its constructor, `|`, and `__missing__`.

use super::dict_tables::{copy_of, hash_of_key, merge, remove_hashed, remove_last};
use super::dict_tables::{store, store_hashed, value_for};
use super::lists::{fast_items, subscript_of};
use crate::exceptions::raising::{error_with, with_note};
use crate::prelude::*;

fn this(obj: &PyObject) -> PyResult<&PyDictObject> {
    cast(obj)
}

/// The `KeyError` for a key.
pub fn key_error(key: &PyObject) -> PyErr {
    error_with(&KEY_ERROR, vec![key.new_ref()])
}

/// A dictionary that is read directly. Only overriding `__iter__` prevents that.
pub fn plain_dict(obj: &PyObject) -> Option<&PyDictObject> {
    downcast(obj).filter(|_| type_of(obj).tp_iter.same_as(&DICT_TYPE.tp_iter))
}

/// The keys of anything that `**` accepts.
pub fn keys_of_mapping(
    mapping: &PyObject,
) -> PyResult<impl Iterator<Item = PyResult> + use<>> {
    let keys = call(&*get_attr(mapping, "keys")?, &[])?;
    if type_of(&keys).is(&LIST_TYPE) {
        return iterate(&keys);
    }
    let complaint = format!(
        "{}.keys() returned a non-iterable (type {})",
        type_of(mapping),
        type_of(&keys)
    );
    iterate(&list(fast_items(&keys, &complaint)?))
}

/// Its keys and values.
pub fn mapping_pairs(mapping: &PyObject) -> PyResult<Vec<(Owned, Owned)>> {
    if let Some(dict) = plain_dict(mapping) {
        return Ok(dict.pairs().collect());
    }
    let with_value = |key: Owned| get_item(mapping, &key).map(|value| (key, value));
    keys_of_mapping(mapping)?.map(|key| with_value(key?)).collect()
}

/// Stores all that a mapping holds.
pub fn update_from_mapping(target: &PyDictObject, source: &PyObject) -> PyResult<()> {
    if let Some(source) = plain_dict(source) {
        return merge(target, source);
    }
    for key in keys_of_mapping(source)? {
        let key = key?;
        store(target, &key, &*get_item(source, &key)?)?;
    }
    Ok(())
}

fn items_of_element(element: &PyObject, i: usize) -> PyResult<Vec<Owned>> {
    match fast_items(element, "object is not iterable") {
        Err(error) if error.matches(&TYPE_ERROR) => {
            let note = format!(
                "Cannot convert dictionary update sequence element #{i} to a sequence"
            );
            Err(with_note(&error, note)?)
        }
        items => items,
    }
}

fn update_from(target: &PyDictObject, source: &PyObject) -> PyResult<()> {
    let is_mapping = type_of(source).is(&DICT_TYPE)
        || !is_surely_absent(source, name!("keys"))
            && optional_attr(source, "keys")?.is_some();
    if is_mapping {
        return update_from_mapping(target, source);
    }
    for (i, element) in iterate(source)?.enumerate() {
        let element = element?;
        let items = match downcast_exact::<PyTupleObject>(&element) {
            Some(row) => row.items(),
            None => &items_of_element(&element, i)?,
        };
        match items {
            [key, value] => store(target, key, value)?,
            other => raise!(
                VALUE_ERROR,
                "dictionary update sequence element #{i} has length {}; 2 is required",
                other.len()
            ),
        }
        quick_drop(element);
    }
    Ok(())
}

/// `dict.update`, with errors in the name of `function`.
pub fn update(function: &str, obj: &PyObject, args: Args) -> PyResult<()> {
    let (target, [source]) =
        (this(obj)?, Args { keywords: &[], ..args }.unpack(function, 0)?);
    source.map_or(Ok(()), |source| update_from(target, source))?;
    args.keywords
        .iter()
        .try_for_each(|&(name, value)| store(target, &string(name), value))
}

fn copy(obj: &PyObject) -> PyResult {
    if let Some(dict) = plain_dict(obj) {
        return Ok(copy_of(dict)?.into_object());
    }
    let new = PyDictObject::new()?;
    if this(obj)?.ma_used.get() > 0 {
        update_from_mapping(&new, obj)?;
    }
    Ok(new.into_object())
}

/// What comes of a key that is not there. Only a read of `dict` gives it a second chance.
fn missing_key(dict: Given, key: &PyObject) -> PyResult {
    let found = dict.map(|dict| call_special(dict, interned!("__missing__"), key));
    found.transpose()?.flatten().ok_or_else(|| key_error(key))
}

#[inline]
fn key_and_default<'a>(
    method: &str,
    args: Args<'a>,
) -> PyResult<(&'a PyObject, Option<&'a PyObject>)> {
    signature(method, ["", ""], 1, args)
        .map(|[key, default]| (key.unwrap_or(&NONE), default))
}

fn get(obj: &PyObject, args: Args) -> PyResult {
    let (key, default) = key_and_default("dict.get", args)?;
    Ok(look_up(this(obj)?, key)?.unwrap_or_else(|| default.unwrap_or(&NONE).new_ref()))
}

fn setdefault(obj: &PyObject, args: Args) -> PyResult {
    let (key, default) = key_and_default("dict.setdefault", args)?;
    value_or_store(this(obj)?, key, default.unwrap_or(&NONE))
}

/// `dict.setdefault`.
pub fn value_or_store(
    dict: &PyDictObject,
    key: &PyObject,
    default: &PyObject,
) -> PyResult {
    let hash = hash_of_key(key)?;
    Ok(value_for(dict, key, hash)?.unwrap_or_else(|| {
        let value = default.new_ref();
        dict.push(Entry { hash, key: key.new_ref(), value: value.clone() });
        value
    }))
}

fn pop(obj: &PyObject, args: Args) -> PyResult {
    let (key, default) = key_and_default("dict.pop", args)?;
    let removed = match this(obj)? {
        dict if dict.ma_used.get() == 0 => None,
        dict => remove_hashed(dict, key, hash_of_key(key)?)?,
    };
    removed
        .map(|entry| entry.value)
        .or_else(|| default.map(PyObject::new_ref))
        .ok_or_else(|| key_error(key))
}

fn popitem(obj: &PyObject) -> PyResult {
    let Some(Entry { key, value, .. }) = remove_last(this(obj)?) else {
        return Err(key_error(&string("popitem(): dictionary is empty")));
    };
    Ok(new_pair(key, value))
}

fn fromkeys(class: &PyObject, args: Args) -> PyResult {
    let ((keys, value), new) =
        (key_and_default("dict.fromkeys", args)?, call(class, &[])?);
    super::range::check_range_size(keys)?;
    if let Some((target, source)) =
        downcast_exact::<PyDictObject>(&new).zip(downcast_exact(keys))
    {
        for Entry { key, hash, .. } in PyDictObject::entries(source) {
            store_hashed(target, &key, hash, value.unwrap_or(&NONE).new_ref())?;
        }
        return Ok(new);
    }
    if let Some((target, source)) =
        downcast_exact::<PyDictObject>(&new).zip(crate::sets::as_plain_set(keys))
    {
        for (key, hash) in source.entries() {
            store_hashed(target, &key, hash, value.unwrap_or(&NONE).new_ref())?;
        }
        return Ok(new);
    }
    iterate(keys)?
        .try_for_each(|key| set_item(&new, &*key?, value.unwrap_or(&NONE)))
        .map(|()| new)
}

/// `a | b`.
fn united(a: &PyObject, b: &PyObject) -> PyResult {
    match downcast::<PyDictObject>(a).and(downcast::<PyDictObject>(b)) {
        Some(_) => copy(a).and_then(|new| update_from(this(&new)?, b).map(|()| new)),
        None => not_implemented(),
    }
}

pub(crate) fn install() {
    let ty = &DICT_TYPE;
    MISSING_KEY.set(missing_key);
    BAR.set([united, |a, b| update_from(this(a)?, b).map(|()| a.new_ref())]);
    methods(
        ty,
        &[
            ("get", get),
            ("setdefault", setdefault),
            ("pop", pop),
            ("update", |obj, args| update("update", obj, args).map(|()| none())),
        ],
    );
    methods0(
        ty,
        &[
            ("copy", copy),
            ("popitem", popitem),
            ("clear", |obj| this(obj).map(PyDictObject::clear).map(|()| none())),
        ],
    );
    methods1(
        ty,
        &[
            ("__getitem__", |obj, key| subscript_of(&DICT_TYPE)(obj, key)),
            ("__contains__", |obj, key| {
                Ok(boolean(look_up(this(obj)?, key)?.is_some()))
            }),
        ],
    );
    class_methods(ty, &[("fromkeys", fromkeys)]);
}
