//! `__length_hint__`: a guess at how many items are to come, which `list` asks for.

use super::lists::length;
use crate::prelude::*;

/// `operator.length_hint`, with 0 for an object that will not say.
pub fn length_hint(obj: &PyObject) -> PyResult<usize> {
    let ty = type_of(obj);
    if has_len(obj)
        && let Some(length) = catch(&TYPE_ERROR, len(obj))?
    {
        return Ok(length);
    }
    // Only these two built-in iterators pass the question to a program's own code.
    if !ty.has(flags::HEAPTYPE) && !matches!(&*ty.name(), "iterator" | "reversed") {
        return Ok(0);
    }
    let Some(method) = lookup_special(obj, "__length_hint__")? else { return Ok(0) };
    let Some(hint) = catch(&TYPE_ERROR, call(&method, &[]))?.and_then(answered) else {
        return Ok(0);
    };
    if downcast::<PyLongObject>(&hint).is_none() {
        raise!(
            TYPE_ERROR,
            "__length_hint__ must be an integer, not {}",
            type_of(&hint)
        );
    }
    match word(&hint)? {
        ..0 => raise!(VALUE_ERROR, "__length_hint__() should return >= 0"),
        n => Ok(size_from(n)),
    }
}

fn has_len(obj: &PyObject) -> bool {
    sequence_slot(obj, |sq| &sq.sq_length)
        .or(mapping_slot(obj, |mp| &mp.mp_length))
        .is_some()
}

fn items_left(obj: &PyObject) -> PyResult {
    let it = as_iterator(obj)?;
    let (Some(source), passed) = (it.it_seq.get(), it.it_index.get()) else {
        return Ok(int(0));
    };
    Ok(count(match &*type_of(obj).name() {
        "iterator" if !has_len(&source) => return not_implemented(),
        "iterator" => len(&source)?.saturating_sub(passed),
        "dict_keyiterator" if cast::<PyDictObject>(&source)?.ma_used != it.it_size => 0,
        "dict_keyiterator" => it.it_size.get() - it.it_given.get(),
        _ => match as_str(&source) {
            Some(text) => text[passed..].chars().count(),
            None => length(&source)?.saturating_sub(passed),
        },
    }))
}

pub fn install() {
    for ty in ITERATOR_TYPES {
        methods0(ty, &[("__length_hint__", items_left)]);
    }
}
