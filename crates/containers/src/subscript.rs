//! Square brackets, and `len`.

use number_methods::{has_index, index_as_isize};
use object_header::{PyObject, trace};
use type_object::{INDEX_ERROR, PyResult, PyTypeObject, TYPE_ERROR, downcast};
use type_object::{raise, type_of};

use crate::support::{CLASS_SUBSCRIPT, cannot_assign};
use crate::{mapping_slot, sequence_slot};

/// `PyObject_GetItem`: `obj[key]`.
///
/// ```
/// use containers::*;
///
/// run(|| {
///     let error = error_of(get_item(&int(5), &int(6)));
///     assert_eq!(error.message(), "'int' object is not subscriptable");
///     Ok(())
/// });
/// ```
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
    trace!("`{ty}` has neither `mp_subscript` nor `sq_item`.");
    match downcast::<PyTypeObject>(obj) {
        Some(class) => CLASS_SUBSCRIPT.get()(class, key),
        None => raise!(TYPE_ERROR, "'{ty}' object is not subscriptable"),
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
    cannot_assign(obj, key, value.is_none())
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

/// A position that is negative counts from the end.
pub fn from_end(i: isize, length: usize) -> isize {
    if i < 0 { i.saturating_add_unsigned(length) } else { i }
}
