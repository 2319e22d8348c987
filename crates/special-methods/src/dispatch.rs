//! From slot to dunder: the functions that go in a class's slots.

use crate::*;

/// Calls a method found on `obj`'s type, and never on `obj`. `None` if there is none.
pub(crate) fn try_dunder(
    obj: &PyObject,
    name: &str,
    args: Args,
) -> PyResult<Option<Owned>> {
    let ty = type_of(obj);
    let Some(found) = type_lookup(ty, intern(name))? else { return Ok(None) };
    trace!("The slot calls the `{name}` that it found on the type.");
    // Binding one of these would only make a method for us to take apart again.
    let unbound = [&FUNCTION_TYPE, &WRAPPER_DESCRIPTOR_TYPE, &METHOD_DESCRIPTOR_TYPE];
    if unbound.iter().any(|kind| type_of(&found).is(kind)) {
        return call_with_first(&found, obj, args).map(Some);
    }
    call_with(&*bind(&found, Some(obj), ty)?, args).map(Some)
}

fn call_dunder_with(obj: &PyObject, name: &str, args: Args) -> PyResult {
    try_dunder(obj, name, args)?.ok_or_else(|| PyErr::new(&ATTRIBUTE_ERROR, name))
}

pub(crate) fn call_dunder(
    obj: &PyObject,
    name: &str,
    positional: &[&PyObject],
) -> PyResult {
    call_dunder_with(obj, name, Args { positional, keywords: &[] })
}

/// A missing operator is one that declines.
pub(crate) fn call_or_decline(
    obj: &PyObject,
    name: &str,
    positional: &[&PyObject],
) -> PyResult {
    try_dunder(obj, name, Args { positional, keywords: &[] })?
        .map_or_else(not_implemented, Ok)
}

/// A class opts out of an operation by setting the dunder to `None`.
fn opts_out(obj: &PyObject, name: &str) -> PyResult<bool> {
    let found = type_lookup(type_of(obj), intern(name))?;
    Ok(found.is_some_and(|found| found.is(&NONE)))
}

fn refuse_if_none(obj: &PyObject, name: &str, complaint: &str) -> PyResult<()> {
    if opts_out(obj, name)? {
        raise!(TYPE_ERROR, "'{}' {complaint}", type_of(obj));
    }
    Ok(())
}

fn text_from(obj: &PyObject, name: &str) -> PyResult<String> {
    let result = call_dunder(obj, name, &[])?;
    match as_str(&result) {
        Some(text) => Ok(text.into()),
        None => {
            raise!(TYPE_ERROR, "{name} returned non-string (type {})", type_of(&result))
        }
    }
}

pub(crate) fn slot_tp_repr(obj: &PyObject) -> PyResult<String> {
    text_from(obj, "__repr__")
}

pub(crate) fn slot_tp_str(obj: &PyObject) -> PyResult<String> {
    text_from(obj, "__str__")
}

pub(crate) fn slot_tp_hash(obj: &PyObject) -> PyResult<i64> {
    if opts_out(obj, "__hash__")? {
        return unhashable(obj);
    }
    let result = call_dunder(obj, "__hash__", &[])?;
    let Some(n) = downcast::<PyLongObject>(&result) else {
        raise!(TYPE_ERROR, "__hash__ method should return an integer");
    };
    i64::try_from(n.to_big()).or_else(|_| hash(index(&result)?.as_object()))
}

pub(crate) fn slot_tp_call(obj: &PyObject, args: Args) -> PyResult {
    call_dunder_with(obj, "__call__", args)
}

pub(crate) fn slot_tp_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let result = call_dunder_with(obj, "__init__", args)?;
    if !result.is(&NONE) {
        raise!(TYPE_ERROR, "__init__() should return None, not '{}'", type_of(&result));
    }
    Ok(())
}

pub(crate) fn slot_tp_finalize(obj: &PyObject) {
    if let Err(error) = call_dunder(obj, "__del__", &[]) {
        report_unraisable(obj, error);
    }
}

pub(crate) fn slot_tp_getattro(obj: &PyObject, name: &PyObject) -> PyResult {
    let args = Args { positional: &[name], keywords: &[] };
    match call_dunder_with(obj, "__getattribute__", args) {
        Err(error) if error.matches(&ATTRIBUTE_ERROR) => {
            if type_lookup(type_of(obj), intern("__getattr__"))?.is_none() {
                return Err(error);
            }
            trace!("That raised `AttributeError`, so try `__getattr__`.");
            drop(error);
            call_dunder_with(obj, "__getattr__", args)
        }
        result => result,
    }
}

/// One slot stores and deletes, where Python has a dunder for each.
fn store_or_delete(
    obj: &PyObject,
    [store, delete]: [&str; 2],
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
    match type_lookup(type_of(obj), intern("__get__"))? {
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
    refuse_if_none(obj, "__iter__", "object is not iterable")?;
    call_dunder(obj, "__iter__", &[])
}

pub(crate) fn slot_tp_iternext(obj: &PyObject) -> PyResult<Option<Owned>> {
    catch(&STOP_ITERATION, call_dunder(obj, "__next__", &[]))
}

pub(crate) fn slot_nb_bool(obj: &PyObject) -> PyResult<bool> {
    refuse_if_none(obj, "__bool__", "cannot be interpreted as a boolean")?;
    let result = call_dunder(obj, "__bool__", &[])?;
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
    refuse_if_none(obj, "__contains__", "object is not a container")?;
    is_true(&*call_dunder(obj, "__contains__", &[wanted])?)
}
