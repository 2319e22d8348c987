//! Square brackets, and `len`.

use crate::*;

/// `obj[key]`, for any object.
#[inline(never)]
pub(crate) fn get_item(obj: &PyObject, key: &PyObject) -> PyResult {
    let ty = type_of(obj);
    if let Some(mp_subscript) = mapping_slot(obj, |mp| &mp.mp_subscript) {
        trace!("`{ty}` has `mp_subscript`, which takes the key as it is.");
        return mp_subscript(obj, key);
    }
    if let Some(sq_item) = sequence_slot(obj, |sq| &sq.sq_item) {
        trace!("`{ty}` has only `sq_item`, so the key must be a position.");
        return sq_item(obj, position(obj, key)?);
    }
    trace!("`{ty}` has neither `mp_subscript` nor `sq_item`.");
    not_subscriptable(obj)
}

#[cold]
fn not_subscriptable(obj: &PyObject) -> PyResult {
    let Some(ty) = downcast::<PyTypeObject>(obj) else {
        raise!(TYPE_ERROR, "'{}' object is not subscriptable", type_of(obj));
    };
    let generics = [&LIST_TYPE, &TUPLE_TYPE, &DICT_TYPE];
    if ty.is(TYPE_TYPE) || generics.iter().any(|generic| ty.is_subtype(generic)) {
        raise!(UNSUPPORTED, "generic aliases");
    }
    raise!(TYPE_ERROR, "type '{ty}' is not subscriptable")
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
    // CPython tries the key as a position first, and words one refusal differently.
    let positional = PySequenceMethods::of(ty).is_some() && has_index(key);
    if positional {
        index_as_isize(key, &INDEX_ERROR)?;
    }
    let does_not = if positional && value.is_none() { "doesn't" } else { "does not" };
    let action = if value.is_some() { "assignment" } else { "deletion" };
    raise!(TYPE_ERROR, "'{ty}' object {does_not} support item {action}")
}

/// The key as a position for `sq_item`, counted from the end if it is negative.
pub fn position(obj: &PyObject, key: &PyObject) -> PyResult<isize> {
    if !has_index(key) {
        raise!(TYPE_ERROR, "sequence index must be integer, not '{}'", type_of(key));
    }
    let i = index_as_isize(key, &INDEX_ERROR)?;
    match sequence_slot(obj, |sq| &sq.sq_length) {
        Some(sq_length) if i < 0 => Ok(from_end(i, sq_length(obj)?)),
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
