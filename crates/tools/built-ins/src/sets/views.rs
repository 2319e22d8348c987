//! `|`, `&`, `-` and `^` for a dictionary's keys and items, with any iterable.

use super::algebra::Set;
use super::object::{PySetObject, SET_TYPE};
use crate::prelude::*;
use crate::values::dict_tables::{copy_of, remove_hashed};
use crate::values::dict_views::{ITEMS_TYPE, KEYS_TYPE, dict_of, is_like_a_set};

/// The left operand as a set, changed by the right.
fn changed(
    a: &PyObject,
    b: &PyObject,
    change: fn(&PySetObject, &PyObject) -> PyResult<()>,
) -> PyResult {
    let dict = type_of(a).is(&KEYS_TYPE).then(|| dict_of(a)).transpose()?;
    let plain =
        dict.as_ref().map(Owned::as_object).filter(|d| type_of(d).is(&DICT_TYPE));
    let new = PySetObject::of(&SET_TYPE, plain.unwrap_or(a))?;
    change(&new, b).map(|()| new.into_object())
}

fn intersection(a: &PyObject, b: &PyObject) -> PyResult<Set> {
    let (mut view, mut other) = if is_like_a_set(a) { (a, b) } else { (b, a) };
    match downcast_exact::<PySetObject>(other) {
        Some(set) if len(view)? <= set.len() => return set.intersection(view),
        _ if is_like_a_set(other) && len(other)? > len(view)? => {
            (view, other) = (other, view);
        }
        _ => {}
    }
    let new = PySetObject::new(&SET_TYPE)?;
    for item in iterate(other)? {
        let item = item?;
        if contains(view, &item)? {
            new.add(item)?;
        }
    }
    Ok(new)
}

/// A pair that both dictionaries have is never hashed, so its value can be anything.
fn differing_items(a: &PyObject, b: &PyObject) -> PyResult {
    let (unmatched, new) = (copy_of(&*dict_of(a)?)?, PySetObject::new(&SET_TYPE)?);
    for Entry { key, value, hash } in dict_of(b)?.entries() {
        match unmatched.get_hashed(&key, hash)? {
            Some(other) if same_or_equal(&other, &value)? => {
                remove_hashed(&unmatched, &key, hash)?;
            }
            _ => new.add(tuple([key, value]))?,
        }
    }
    unmatched.pairs().try_for_each(|(key, value)| new.add(tuple([key, value])))?;
    Ok(new.into_object())
}

pub fn install() {
    for ty in [&KEYS_TYPE, &ITEMS_TYPE] {
        let nb = PyNumberMethods::add_to(ty);
        nb.nb_or.set(|a, b| changed(a, b, PySetObject::update));
        nb.nb_and.set(|a, b| intersection(a, b).map(Owned::into_object));
        nb.nb_subtract.set(|a, b| changed(a, b, PySetObject::difference_update));
        nb.nb_xor.set(|a, b| {
            if [a, b].iter().all(|view| type_of(view).is_subtype(&ITEMS_TYPE)) {
                return differing_items(a, b);
            }
            changed(a, b, PySetObject::symmetric_difference_update)
        });
    }
}
