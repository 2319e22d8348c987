//! What a `str` can do.

use crate::*;

fn text_of(obj: &PyObject) -> PyResult<&str> {
    cast(obj).map(PyUnicodeObject::as_str)
}

fn str_length(obj: &PyObject) -> PyResult<usize> {
    Ok(cast::<PyUnicodeObject>(obj)?.length.get())
}

fn str_item(obj: &PyObject, i: isize) -> PyResult {
    let (text, i) = (text_of(obj)?, i as usize);
    // If every character is one byte, there is no need to count from the start.
    let skip = if text.len() == str_length(obj)? { i } else { 0 };
    match text.get(skip..).and_then(|rest| rest.chars().nth(i - skip)) {
        Some(character) => Ok(string(character)),
        None => raise!(INDEX_ERROR, "string index out of range"),
    }
}

fn str_subscript(obj: &PyObject, key: &PyObject) -> PyResult {
    if !has_index(key) {
        raise!(TYPE_ERROR, "string indices must be integers, not '{}'", type_of(key));
    }
    str_item(obj, from_end(index_as_isize(key, &INDEX_ERROR)?, str_length(obj)?))
}

fn str_concat(a: &PyObject, b: &PyObject) -> PyResult {
    let Some(tail) = as_str(b) else { return cannot_concatenate("str", b) };
    total_length(text_of(a)?.len() + tail.len(), 1, 1)?;
    Ok(string([text_of(a)?, tail].concat()))
}

fn str_repeat(obj: &PyObject, count: isize) -> PyResult {
    if (count.max(0) as i64).checked_mul(str_length(obj)? as i64).is_none() {
        raise!(OVERFLOW_ERROR, "repeated string is too long");
    }
    let text = text_of(obj)?;
    Ok(string(text.repeat(total_length(text.len(), count, 1)? / text.len().max(1))))
}

fn str_contains(obj: &PyObject, part: &PyObject) -> PyResult<bool> {
    let Some(part) = as_str(part) else {
        let ty = type_of(part);
        raise!(TYPE_ERROR, "'in <string>' requires string as left operand, not {ty}");
    };
    Ok(text_of(obj)?.contains(part))
}

fn str_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let text = match (args.positional, args.keywords) {
        ([], []) => String::new(),
        ([obj], []) if ty.is(&STR_TYPE) && type_of(obj).is(ty) => {
            return Ok(obj.new_ref());
        }
        ([obj], []) => str_of(obj)?,
        _ => raise!(UNSUPPORTED, "str() with an encoding or with keywords"),
    };
    Ok(PyUnicodeObject::new(ty, &text)?.into_object())
}

pub(crate) fn install_str() {
    let ty = &STR_TYPE;
    ty.tp_new.set(str_new);
    ty.tp_repr.set(|s| Ok(quoted(text_of(s)?)));
    ty.tp_str.set(|s| Ok(text_of(s)?.into()));
    ty.tp_hash.set(|s| Ok(cast::<PyUnicodeObject>(s)?.text_hash()));
    // SAFETY: it suits both kinds of string.
    unsafe { ty.tp_dealloc.set(Some(string::str_dealloc)) };
    ty.tp_richcompare.set(|a, b, op| match as_str(b) {
        Some(b) => comparison(op, Some(text_of(a)?.cmp(b))),
        None => not_implemented(),
    });
    let (sq, mp) = (PySequenceMethods::add_to(ty), PyMappingMethods::add_to(ty));
    sq.sq_length.set(str_length);
    sq.sq_concat.set(str_concat);
    sq.sq_repeat.set(str_repeat);
    sq.sq_item.set(str_item);
    sq.sq_contains.set(str_contains);
    mp.mp_length.set(str_length);
    mp.mp_subscript.set(str_subscript);
    PyNumberMethods::add_to(ty).nb_remainder.set(|a, _| match as_str(a) {
        Some(_) => raise!(UNSUPPORTED, "% formatting"),
        None => not_implemented(),
    });
    add_type(ty);
}
