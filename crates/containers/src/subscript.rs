//! Square brackets, and `len`.

use crate::*;

/// `PyObject_GetItem`: `obj[key]`.
#[inline]
pub fn get_item(obj: &PyObject, key: &PyObject) -> PyResult {
    let ty = type_of(obj);
    if let Some(mp_subscript) = mapping_slot(obj, |mp| &mp.mp_subscript) {
        trace!("`{ty}` has `mp_subscript`, which takes the key as it is.");
        return mp_subscript(obj, key);
    }
    if let Some(sq_item) = sequence_slot(obj, |sq| &sq.sq_item) {
        trace!("`{ty}` has only `sq_item`, so the key must be a position.");
        return sq_item(obj, position(obj, key)?);
    }
    Err(not_subscriptable(obj))
}

fn not_subscriptable(obj: &PyObject) -> PyErr {
    let generic = |ty: &PyTypeObject| {
        ty.is(TYPE_TYPE)
            || [&LIST_TYPE, &TUPLE_TYPE, &DICT_TYPE].iter().any(|g| ty.is_subtype(g))
    };
    match downcast::<PyTypeObject>(obj) {
        Some(ty) if generic(ty) => PyErr::new(&UNSUPPORTED, "generic aliases"),
        Some(ty) => {
            PyErr::new(&TYPE_ERROR, format!("type '{ty}' is not subscriptable"))
        }
        None => PyErr::new(
            &TYPE_ERROR,
            format!("'{}' object is not subscriptable", type_of(obj)),
        ),
    }
}

/// `PyObject_SetItem`: `obj[key] = value`.
pub fn set_item(obj: &PyObject, key: &PyObject, value: &PyObject) -> PyResult<()> {
    assign_item(obj, key, Some(value))
}

/// `PyObject_DelItem`: `del obj[key]`.
pub fn del_item(obj: &PyObject, key: &PyObject) -> PyResult<()> {
    assign_item(obj, key, None)
}

fn assign_item(
    obj: &PyObject,
    key: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    if let Some(mp_ass_subscript) = mapping_slot(obj, |mp| &mp.mp_ass_subscript) {
        return mp_ass_subscript(obj, key, value);
    }
    if let Some(sq_ass_item) = sequence_slot(obj, |sq| &sq.sq_ass_item) {
        return sq_ass_item(obj, position(obj, key)?, value);
    }
    let ty = type_of(obj);
    let complaint = match value {
        Some(_) => "does not support item assignment",
        None if PySequenceMethods::of(ty).is_some() && has_index(key) => {
            "doesn't support item deletion"
        }
        None => "does not support item deletion",
    };
    raise!(TYPE_ERROR, "'{ty}' object {complaint}")
}

/// The key as a position for `sq_item`, counted from the end if it is negative.
pub fn position(obj: &PyObject, key: &PyObject) -> PyResult<isize> {
    if !has_index(key) {
        raise!(TYPE_ERROR, "sequence index must be integer, not '{}'", type_of(key));
    }
    let i = index_as_isize(key, &INDEX_ERROR)?;
    match sequence_slot(obj, |sq| &sq.sq_length) {
        Some(sq_length) if i < 0 => Ok(i + sq_length(obj)? as isize),
        _ => Ok(i),
    }
}

/// `PyObject_Size`: `len(obj)`.
pub fn len(obj: &PyObject) -> PyResult<usize> {
    let slot = sequence_slot(obj, |sq| &sq.sq_length);
    match slot.or(mapping_slot(obj, |mp| &mp.mp_length)) {
        Some(length) => length(obj),
        None => raise!(TYPE_ERROR, "object of type '{}' has no len()", type_of(obj)),
    }
}
