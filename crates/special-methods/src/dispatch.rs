//! From slot to dunder: the functions that go in a class's slots.

use crate::*;

/// Calls a method found on `obj`'s type, and never on `obj`. `None` if there is none.
#[inline(always)]
fn try_dunder(
    obj: &PyObject,
    name: &'static str,
    args: Args,
    need: Need,
) -> PyResult<Option<Owned>> {
    let Some(found) = type_lookup(type_of(obj), identifier(name))? else {
        return Ok(None);
    };
    trace!("The slot calls the `{name}` that it found on the type.");
    if needs_no_binding(&found) {
        return call_with_first(&found, obj, args).map(Some);
    }
    bind_and_call(&found, obj, name, args, need)
}

/// Binding one of these would only make a method for us to take apart again.
#[inline(always)]
fn needs_no_binding(found: &PyObject) -> bool {
    only_binds(found) || type_of(found).is(&WRAPPER_DESCRIPTOR_TYPE)
}

/// Whether the slot has something else to try if there is no such dunder.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Required,
    Optional,
    /// Optional, but a class that sets it to `None` gets this complaint.
    UnlessNone(&'static str),
}

/// To a slot that can do without it, a descriptor that raises `AttributeError` is
/// absent.
#[inline(never)]
fn bind_and_call(
    found: &PyObject,
    obj: &PyObject,
    name: &str,
    args: Args,
    need: Need,
) -> PyResult<Option<Owned>> {
    match bind(found, Some(obj), type_of(obj)) {
        Err(error) if need != Need::Required && error.matches(&ATTRIBUTE_ERROR) => {
            Ok(None)
        }
        Ok(method) if method.is(&NONE) && name == "__hash__" => Ok(None),
        Ok(method)
            if method.is(&NONE)
                && let Need::UnlessNone(complaint) = need =>
        {
            raise!(TYPE_ERROR, "'{}' {complaint}", type_of(obj))
        }
        method => call_with(&*method?, args).map(Some),
    }
}

fn call_dunder_with(obj: &PyObject, name: &'static str, args: Args) -> PyResult {
    try_dunder(obj, name, args, Need::Required)?
        .ok_or_else(|| PyErr::new(&ATTRIBUTE_ERROR, name))
}

fn call_if_there(
    obj: &PyObject,
    name: &'static str,
    positional: &[&PyObject],
) -> PyResult<Option<Owned>> {
    try_dunder(obj, name, Args { positional, keywords: &[] }, Need::Optional)
}

pub(crate) fn call_dunder(
    obj: &PyObject,
    name: &'static str,
    positional: &[&PyObject],
) -> PyResult {
    call_dunder_with(obj, name, Args { positional, keywords: &[] })
}

/// A missing operator is one that declines.
pub(crate) fn call_or_decline(
    obj: &PyObject,
    name: &'static str,
    positional: &[&PyObject],
) -> PyResult {
    call_if_there(obj, name, positional)?.map_or_else(not_implemented, Ok)
}

/// A class opts out of an operation by setting the dunder to `None`.
fn opts_out(obj: &PyObject, name: &'static str) -> PyResult<bool> {
    let found = type_lookup(type_of(obj), identifier(name))?;
    Ok(found.is_some_and(|found| found.is(&NONE)))
}

fn call_unless_none(
    obj: &PyObject,
    name: &'static str,
    positional: &[&PyObject],
    complaint: &'static str,
) -> PyResult<Option<Owned>> {
    try_dunder(
        obj,
        name,
        Args { positional, keywords: &[] },
        Need::UnlessNone(complaint),
    )
}

fn text_from(result: &PyObject, name: &str) -> PyResult<String> {
    match as_str(result) {
        Some(text) => Ok(text.into()),
        None => {
            raise!(TYPE_ERROR, "{name} returned non-string (type {})", type_of(result))
        }
    }
}

pub(crate) fn slot_tp_repr(obj: &PyObject) -> PyResult<String> {
    match call_if_there(obj, "__repr__", &[])? {
        Some(result) => text_from(&result, "__repr__"),
        None => Ok(describe_at(type_of(obj), obj)),
    }
}

pub(crate) fn slot_tp_str(obj: &PyObject) -> PyResult<String> {
    text_from(&*call_dunder(obj, "__str__", &[])?, "__str__")
}

pub(crate) fn slot_tp_hash(obj: &PyObject) -> PyResult<i64> {
    if opts_out(obj, "__hash__")? {
        return unhashable(obj);
    }
    let Some(result) = call_if_there(obj, "__hash__", &[])? else {
        return unhashable(obj);
    };
    let Some(n) = downcast::<PyLongObject>(&result) else {
        raise!(TYPE_ERROR, "__hash__ method should return an integer");
    };
    let value = n.word().or_else(|| i64::try_from(n.to_big()).ok());
    value.map_or_else(|| hash(index(&result)?.as_object()), Ok)
}

pub(crate) fn slot_tp_call(obj: &PyObject, args: Args) -> PyResult {
    call_dunder_with(obj, "__call__", args)
}

pub(crate) fn slot_tp_init(obj: &PyObject, args: Args) -> PyResult<()> {
    check_init_result(call_dunder_with(obj, "__init__", args)?)
}

/// Complains if an `__init__` has returned anything but `None`.
#[inline]
pub fn check_init_result(result: Owned) -> PyResult<()> {
    if !result.is(&NONE) {
        raise!(TYPE_ERROR, "__init__() should return None, not '{}'", type_of(&result));
    }
    Ok(())
}

pub(crate) fn slot_tp_finalize(obj: &PyObject) {
    // The result may have a finalizer too, whose result may have another.
    if let Err(error) = with_headroom(|| call_if_there(obj, "__del__", &[]).map(drop)) {
        report_unraisable(obj, error);
    }
}

pub(crate) fn slot_tp_getattro(obj: &PyObject, name: &PyObject) -> PyResult {
    let fallback = type_lookup(type_of(obj), identifier("__getattr__"))?;
    match (call_dunder(obj, "__getattribute__", &[name]), fallback) {
        (Err(error), Some(fallback)) if error.matches(&ATTRIBUTE_ERROR) => {
            trace!("That raised `AttributeError`, so try `__getattr__`.");
            drop(error);
            let args = Args { positional: &[name], keywords: &[] };
            if needs_no_binding(&fallback) {
                return call_with_first(&fallback, obj, args);
            }
            call_with(&*bind(&fallback, Some(obj), type_of(obj))?, args)
        }
        (result, _) => result,
    }
}

/// One slot stores and deletes, where Python has a dunder for each.
fn store_or_delete(
    obj: &PyObject,
    [store, delete]: [&'static str; 2],
    key: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    match value {
        Some(value) => call_dunder(obj, store, &[key, value]).map(drop),
        None => call_dunder(obj, delete, &[key]).map(drop),
    }
}

pub(crate) fn slot_tp_setattro(
    obj: &PyObject,
    name: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    store_or_delete(obj, ["__setattr__", "__delattr__"], name, value)
}

pub(crate) fn slot_tp_descr_set(
    obj: &PyObject,
    instance: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    store_or_delete(obj, ["__set__", "__delete__"], instance, value)
}

pub(crate) fn slot_tp_descr_get(
    obj: &PyObject,
    instance: Option<&PyObject>,
    class: Option<&PyObject>,
) -> PyResult {
    match type_lookup(type_of(obj), identifier("__get__"))? {
        Some(get) => {
            call(&get, &[obj, instance.unwrap_or(&NONE), class.unwrap_or(&NONE)])
        }
        None => Ok(obj.new_ref()),
    }
}

pub(crate) fn slot_tp_richcompare(
    obj: &PyObject,
    other: &PyObject,
    op: CompareOp,
) -> PyResult {
    let names = ["__lt__", "__le__", "__eq__", "__ne__", "__gt__", "__ge__"];
    call_or_decline(obj, names[op as usize], &[other])
}

pub(crate) fn slot_tp_iter(obj: &PyObject) -> PyResult {
    let complaint = "object is not iterable";
    if let Some(iterator) = call_unless_none(obj, "__iter__", &[], complaint)? {
        return Ok(iterator);
    }
    if catch(&ATTRIBUTE_ERROR, lookup_special(obj, "__getitem__"))?.flatten().is_none()
    {
        raise!(TYPE_ERROR, "'{}' {complaint}", type_of(obj));
    }
    if downcast::<PyDictObject>(obj).is_some() {
        // CPython raises a `SystemError` that names a line of its own source.
        raise!(
            UNSUPPORTED,
            "a dict whose __iter__ raises AttributeError as it is bound"
        );
    }
    sequence_iterator(obj)
}

pub(crate) fn slot_tp_iternext(obj: &PyObject) -> PyResult<Option<Owned>> {
    catch(&STOP_ITERATION, call_dunder(obj, "__next__", &[]))
}

pub(crate) fn slot_nb_bool(obj: &PyObject) -> PyResult<bool> {
    let complaint = "cannot be interpreted as a boolean";
    let Some(result) = call_unless_none(obj, "__bool__", &[], complaint)? else {
        return call_if_there(obj, "__len__", &[])?.map_or(Ok(true), |n| is_true(&n));
    };
    match as_bool(&result) {
        Some(answer) => Ok(answer),
        None => raise!(
            TYPE_ERROR,
            "__bool__ should return bool, returned {}",
            type_of(&result)
        ),
    }
}

pub(crate) fn slot_length(obj: &PyObject) -> PyResult<usize> {
    let length = index(&*call_dunder(obj, "__len__", &[])?)?;
    if length.is_negative() {
        raise!(VALUE_ERROR, "__len__() should return >= 0");
    }
    Ok(index_as_isize(length.as_object(), &OVERFLOW_ERROR)? as usize)
}

pub(crate) fn slot_mp_subscript(obj: &PyObject, key: &PyObject) -> PyResult {
    call_dunder(obj, "__getitem__", &[key])
}

pub(crate) fn slot_sq_item(obj: &PyObject, i: isize) -> PyResult {
    slot_mp_subscript(obj, &int(i as i64))
}

pub(crate) fn slot_mp_ass_subscript(
    obj: &PyObject,
    key: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    store_or_delete(obj, ["__setitem__", "__delitem__"], key, value)
}

pub(crate) fn slot_sq_ass_item(
    obj: &PyObject,
    i: isize,
    value: Option<&PyObject>,
) -> PyResult<()> {
    slot_mp_ass_subscript(obj, &int(i as i64), value)
}

pub(crate) fn slot_sq_contains(obj: &PyObject, wanted: &PyObject) -> PyResult<bool> {
    match call_unless_none(obj, "__contains__", &[wanted], "object is not a container")?
    {
        Some(result) => is_true(&result),
        None => search_by_iterating(obj, wanted),
    }
}
