//! From slot to dunder: the functions that go in a class's slots.

use attributes::{Given, optional_attr, type_lookup};
use containers::{hash, intern, is_true, not_subscriptable};
use containers::{search_by_iterating, unhashable};
use number_methods::{PyLongObject, index, index_as_isize, int};
use object_header::{NONE, Owned, PyObject, trace};
use type_object::{ATTRIBUTE_ERROR, Args, OVERFLOW_ERROR, PyResult, PyTypeObject};
use type_object::{STOP_ITERATION, TYPE_ERROR, VALUE_ERROR, call, catch, describe_at};
use type_object::{downcast, raise, type_of, with_headroom};

use crate::support::let_go;
use crate::support::{bool_from, by_index, check_init_result, refuse};
use crate::support::{report_unraisable, text_from};
use crate::{Special, dunder};

pub(crate) fn slot_tp_repr(obj: &PyObject) -> PyResult<String> {
    match Special::optional(obj, "__repr__")? {
        Some(method) => text_from(&*method.call(&[])?, "__repr__"),
        None => Ok(describe_at(type_of(obj), obj)),
    }
}

pub(crate) fn slot_tp_str(obj: &PyObject) -> PyResult<String> {
    text_from(&*dunder(obj, "__str__")?.call(&[])?, "__str__")
}

pub(crate) fn slot_tp_hash(obj: &PyObject) -> PyResult<i64> {
    let result = match Special::optional(obj, "__hash__")? {
        Some(method) if !method.opts_out() => method.call(&[])?,
        _ => return unhashable(obj),
    };
    let Some(n) = downcast::<PyLongObject>(&result) else {
        raise!(TYPE_ERROR, "__hash__ method should return an integer");
    };
    i64::try_from(n.to_big()).or_else(|_| hash(index(&result)?.as_object()))
}

pub(crate) fn slot_tp_init(obj: &PyObject, args: Args) -> PyResult<()> {
    check_init_result(dunder(obj, "__init__")?.call_with(args)?)
}

pub(crate) fn slot_tp_finalize(obj: &PyObject) {
    let finalize =
        || Special::optional(obj, "__del__")?.map(|m| m.call(&[])).transpose();
    // The result may have a finalizer too, whose result may have another.
    if let Err(error) = with_headroom(|| finalize().map(let_go)) {
        report_unraisable(obj, error);
    }
}

pub(crate) fn slot_tp_getattro(obj: &PyObject, name: &PyObject) -> PyResult {
    let fallback = type_lookup(type_of(obj), intern("__getattr__"))?;
    let result =
        dunder(obj, "__getattribute__").and_then(|method| method.call(&[name]));
    match (result, fallback) {
        (Err(error), Some(fallback)) if error.matches(&ATTRIBUTE_ERROR) => {
            trace!("That raised `AttributeError`, so try `__getattr__`.");
            drop(error);
            Special::new(fallback, obj, "__getattr__")?.call(&[name])
        }
        (result, _) => result,
    }
}

/// One slot stores and deletes, where Python has a dunder for each.
pub(crate) fn store_or_delete(
    [store, delete]: [&str; 2],
    obj: &PyObject,
    key: &PyObject,
    value: Given,
) -> PyResult<()> {
    match value {
        Some(value) => dunder(obj, store)?.call(&[key, value]).map(drop),
        None => dunder(obj, delete)?.call(&[key]).map(drop),
    }
}

pub(crate) fn slot_tp_descr_get(obj: &PyObject, this: Given, class: Given) -> PyResult {
    match type_lookup(type_of(obj), intern("__get__"))? {
        Some(get) => call(&get, &[obj, this.unwrap_or(&NONE), class.unwrap_or(&NONE)]),
        None => Ok(obj.new_ref()),
    }
}

pub(crate) fn slot_tp_iter(obj: &PyObject) -> PyResult {
    match Special::optional(obj, "__iter__")? {
        Some(method) if !method.opts_out() => method.call(&[]),
        None if Special::optional(obj, "__getitem__")?.is_some() => by_index(obj),
        _ => refuse(obj, "object is not iterable"),
    }
}

pub(crate) fn slot_tp_iternext(obj: &PyObject) -> PyResult<Option<Owned>> {
    catch(&STOP_ITERATION, dunder(obj, "__next__").and_then(|next| next.call(&[])))
}

pub(crate) fn slot_nb_bool(obj: &PyObject) -> PyResult<bool> {
    match Special::optional(obj, "__bool__")? {
        Some(m) if m.opts_out() => refuse(obj, "cannot be interpreted as a boolean"),
        Some(method) => bool_from(&*method.call(&[])?),
        None => match Special::optional(obj, "__len__")? {
            Some(method) => is_true(&*method.call(&[])?),
            None => Ok(true),
        },
    }
}

pub(crate) fn slot_length(obj: &PyObject) -> PyResult<usize> {
    let length = index(&*dunder(obj, "__len__")?.call(&[])?)?;
    if length.is_negative() {
        raise!(VALUE_ERROR, "__len__() should return >= 0");
    }
    Ok(index_as_isize(length.as_object(), &OVERFLOW_ERROR)? as usize)
}

pub(crate) fn slot_mp_subscript(obj: &PyObject, key: &PyObject) -> PyResult {
    dunder(obj, "__getitem__")?.call(&[key])
}

pub(crate) fn slot_sq_item(obj: &PyObject, i: isize) -> PyResult {
    slot_mp_subscript(obj, &int(i as i64))
}

pub(crate) fn slot_sq_contains(obj: &PyObject, wanted: &PyObject) -> PyResult<bool> {
    match Special::optional(obj, "__contains__")? {
        Some(method) if method.opts_out() => refuse(obj, "object is not a container"),
        Some(method) => is_true(&*method.call(&[wanted])?),
        None => search_by_iterating(obj, wanted),
    }
}

/// Square brackets after a class whose metaclass has no use for them.
pub(crate) fn class_subscript(class: &PyTypeObject, key: &PyObject) -> PyResult {
    match optional_attr(class, "__class_getitem__")? {
        Some(method) if !method.is(&NONE) => call(&method, &[key]),
        _ => not_subscriptable(class, key),
    }
}
