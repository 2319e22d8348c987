//! `**mapping`, in a display and in a call.

use super::dict_tables::{merge, peek_entries, value_for};
use super::dicts::{key_error, keys_of_mapping, plain_dict, update_from_mapping};
use crate::exceptions::args_of;
use crate::prelude::*;

/// `{**mapping}`.
pub fn merge_display(dict: &PyDictObject, mapping: &PyObject) -> PyResult<()> {
    match catch(&ATTRIBUTE_ERROR, update_from_mapping(dict, mapping))? {
        Some(()) => Ok(()),
        None => raise!(TYPE_ERROR, "'{}' object is not a mapping", type_of(mapping)),
    }
}

fn has_only_names(dict: &PyDictObject) -> bool {
    // SAFETY: no Python runs meanwhile.
    unsafe { peek_entries(dict) }
        .iter()
        .flatten()
        .all(|entry| type_of(&entry.key).is(&STR_TYPE))
}

fn add_new_keys(dict: &PyDictObject, mapping: &PyObject) -> PyResult<()> {
    if let Some(source) = plain_dict(mapping) {
        if dict.ma_used.get() == 0 && is_specialising() && has_only_names(source) {
            return merge(dict, source);
        }
        for entry in source.entries() {
            if value_for(dict, &entry.key, entry.hash)?.is_some() {
                return Err(key_error(&entry.key));
            }
            dict.push(entry);
        }
        return Ok(());
    }
    for key in keys_of_mapping(mapping)? {
        let key = key?;
        if dict.get(&key)?.is_some() {
            return Err(key_error(&key));
        }
        dict.insert(&key, &*get_item(mapping, &key)?)?;
    }
    Ok(())
}

/// `callable(**mapping)`. As in CPython, any `KeyError` is taken for a repeated keyword.
pub fn merge_keywords(
    callable: &PyObject,
    dict: &PyDictObject,
    mapping: &PyObject,
) -> PyResult<()> {
    let Err(error) = add_new_keys(dict, mapping) else { return Ok(()) };
    if error.matches(&ATTRIBUTE_ERROR) {
        let (function, ty) = (function_title(callable)?, type_of(mapping));
        raise!(TYPE_ERROR, "{function} argument after ** must be a mapping, not {ty}");
    } else if error.matches(&KEY_ERROR)
        && let Some(exception) = error.instance()
        && let [key] = &args_of(exception)?[..]
    {
        let (function, key) = (function_title(callable)?, str_of(key)?);
        raise!(
            TYPE_ERROR,
            "{function} got multiple values for keyword argument '{key}'"
        );
    }
    Err(error)
}

/// `_PyObject_FunctionStr`: what an error calls a callable, such as `math.sqrt()`.
pub fn function_title(callable: &PyObject) -> PyResult<String> {
    let Some(name) = optional_attr(callable, "__qualname__")? else {
        return str_of(callable);
    };
    match unless_none(optional_attr(callable, "__module__")?.as_deref()) {
        Some(module) if holds(module, CompareOp::Ne, intern("builtins"))? => {
            Ok(format!("{}.{}()", str_of(module)?, str_of(&name)?))
        }
        _ => Ok(format!("{}()", str_of(&name)?)),
    }
}
