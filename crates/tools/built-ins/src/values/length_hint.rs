//! `__length_hint__`: a guess at how many items are to come, which `list` asks for.

use super::lists::length;
use crate::prelude::*;

/// The guess that `list` asks for, or 0. It spares the built-in iterators the question,
/// but for the two that pass it on to a program's own code.
pub fn length_hint(obj: &PyObject) -> PyResult<usize> {
    let ty = type_of(obj);
    let is_asked = has_len(obj)
        || ty.has(flags::HEAPTYPE)
        || ty.is(ITERATOR_TYPES[0])
        || ty.is(&super::reversed::REVERSED_TYPE);
    Ok(if is_asked { stated_length(obj)?.unwrap_or(0) } else { 0 })
}

/// `operator.length_hint`, for an object that will say.
pub fn stated_length(obj: &PyObject) -> PyResult<Option<usize>> {
    if has_len(obj)
        && let Some(length) = catch(&TYPE_ERROR, len(obj))?
    {
        return Ok(Some(length));
    }
    let Some(method) = lookup_special(obj, "__length_hint__")? else { return Ok(None) };
    let Some(hint) = catch(&TYPE_ERROR, call(&method, &[]))?.and_then(answered) else {
        return Ok(None);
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
        n => Ok(Some(size_from(n))),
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
        _ => length(&source)?.saturating_sub(passed),
    }))
}

pub(crate) fn install() {
    for ty in ITERATOR_TYPES {
        methods0(ty, &[("__length_hint__", items_left)]);
    }
}
