//! The slots that `bytes` and `bytearray` have in common, and their iterators.

use super::array::PyByteArrayObject;
use super::buffer::{byte_value, contents, is_array, made_like, unless_as_long};
use super::{BYTES_TYPE, as_bytes, buffer, buffer_argument, like};
use crate::prelude::*;
use crate::values::cutting::{End, locate};
use crate::values::iterators::install_iterator;
use crate::values::slice::PySliceObject;

fn size(obj: &PyObject) -> PyResult<usize> {
    match as_bytes(obj) {
        Some(data) => Ok(data.len()),
        None => cast(obj).map(PyByteArrayObject::length),
    }
}

/// A key that has `__index__`, as a position from either end.
#[inline]
pub fn position_from(key: &PyObject) -> PyResult<isize> {
    compact(key).map_or_else(|| index_as_isize(key, &INDEX_ERROR), |i| Ok(i as isize))
}

/// A position that is already counted from the front, if it is within `obj`.
pub fn within(obj: &PyObject, i: isize) -> PyResult<usize> {
    if i as usize >= size(obj)? {
        let kind = if is_array(obj) { "bytearray " } else { "" };
        raise!(INDEX_ERROR, "{kind}index out of range");
    }
    Ok(i as usize)
}

fn item(obj: &PyObject, i: isize) -> PyResult {
    Ok(int(contents(obj)?[within(obj, i)?].into()))
}

/// A key that is not a position, and so has to be a slice.
pub fn as_slice<'a>(obj: &PyObject, key: &'a PyObject) -> PyResult<&'a PySliceObject> {
    let (kind, ty) = (if is_array(obj) { "bytearray" } else { "byte" }, type_of(key));
    let message = || format!("{kind} indices must be integers or slices, not {ty}");
    downcast(key).ok_or_else(|| PyErr::new(&TYPE_ERROR, message()))
}

fn subscript(obj: &PyObject, key: &PyObject) -> PyResult {
    if has_index(key) {
        return item(obj, from_end(position_from(key)?, size(obj)?));
    }
    let (picked, data) = (as_slice(obj, key)?.positions(|| size(obj))?, contents(obj)?);
    if picked.step == 1 {
        let part = &data[picked.start as usize..][..picked.len() as usize];
        return unless_as_long(obj, part, like);
    }
    made_like(obj, &picked.iter().map(|i| data[i as usize]).collect::<Vec<_>>())
}

/// The bytes that `+` or `+=` is to add to `a`.
pub fn addend<'a>(a: &PyObject, b: &'a PyObject) -> PyResult<Buffer<'a>> {
    let message = || format!("can't concat {} to {}", type_of(b), type_of(a));
    buffer(b)?.ok_or_else(|| PyErr::new(&TYPE_ERROR, message()))
}

fn concat(a: &PyObject, b: &PyObject) -> PyResult {
    let (head, tail) = (contents(a)?, addend(a, b)?);
    if head.is_empty() && !is_array(a) && type_of(b).is(&BYTES_TYPE) {
        return Ok(b.new_ref());
    }
    total_length::<u8>(head.len() + tail.len(), 1)?;
    unless_as_long(a, &[&*head, &*tail].concat(), made_like)
}

/// The contents of `obj * times`.
pub fn repeated(obj: &PyObject, times: isize) -> PyResult<Vec<u8>> {
    let data = contents(obj)?;
    if !is_array(obj) && (times.max(0) as i64).checked_mul(data.len() as i64).is_none()
    {
        raise!(OVERFLOW_ERROR, "repeated bytes are too long");
    }
    total_length::<u8>(data.len(), times)?;
    Ok(data.repeat(times.max(0) as usize))
}

fn has(obj: &PyObject, wanted: &PyObject) -> PyResult<bool> {
    let number = has_index(wanted).then(|| catch(&BASE_EXCEPTION, index(wanted)));
    Ok(match number.transpose()?.flatten() {
        Some(n) => contents(obj)?.contains(&byte_value(n.as_object(), "byte")?),
        None => locate(&contents(obj)?, &buffer_argument(wanted)?, End::Left).is_some(),
    })
}

fn compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    match if is_array(a) { buffer(b)? } else { as_bytes(b).map(Buffer::Lent) } {
        Some(other) => comparison(op, Some(contents(a)?.cmp(&other))),
        None => not_implemented(),
    }
}

fn show(obj: &PyObject) -> PyResult<String> {
    let data = contents(obj)?;
    let quote = if data.contains(&b'\'') && !data.contains(&b'"') { '"' } else { '\'' };
    let mut text = format!("b{quote}");
    for &byte in data.iter() {
        // A `bytearray` escapes an apostrophe even between double quotes.
        if byte == b'"' || byte == b'\'' && quote == '"' && !is_array(obj) {
            text.push(byte.into());
        } else {
            text.extend(byte.escape_ascii().map(char::from));
        }
    }
    text.push(quote);
    Ok(if is_array(obj) { format!("{}({text})", type_of(obj).name()) } else { text })
}

native_type! {
    BYTES_ITERATOR = c"bytes_iterator", struct BytesIterator { source; next: Cell<usize> }
}
native_type! {
    ARRAY_ITERATOR = c"bytearray_iterator", struct ArrayIterator { source; next: Cell<usize> }
}

/// What an iterator of either kind goes through, and how far it has got.
fn bookmark(it: &PyObject) -> PyResult<(&Field, &Cell<usize>)> {
    match downcast::<BytesIterator>(it) {
        Some(it) => Ok((&it.source, &it.next)),
        None => cast::<ArrayIterator>(it).map(|it| (&it.source, &it.next)),
    }
}

fn new_iterator(obj: &PyObject) -> PyResult {
    let new = match is_array(obj) {
        true => ArrayIterator::blank()?.into_object(),
        false => BytesIterator::blank()?.into_object(),
    };
    bookmark(&new)?.0.set(obj.new_ref());
    Ok(new)
}

fn next_byte(it: &PyObject) -> PyResult<Option<Owned>> {
    let (field, next) = bookmark(it)?;
    let Some(source) = field.take() else { return Ok(None) };
    let Some(byte) = contents(&source)?.get(next.get()).copied() else {
        return Ok(None);
    };
    field.set(source);
    next.update(|i| i + 1);
    Ok(Some(int(byte.into())))
}

fn source_size(field: &Field) -> PyResult<usize> {
    field.get().map_or(Ok(0), |source| size(&source))
}

pub fn install_iterators() {
    for ty in [BytesIterator::install(), ArrayIterator::install()] {
        install_iterator(ty, next_byte);
        methods0(
            ty,
            &[("__length_hint__", |it| {
                let (field, next) = bookmark(it)?;
                Ok(count(source_size(field)?.saturating_sub(next.get())))
            })],
        );
    }
}

pub fn install(ty: &'static PyTypeObject) {
    let (sq, mp) = (PySequenceMethods::add_to(ty), PyMappingMethods::add_to(ty));
    sq.sq_length.set(size);
    sq.sq_item.set(item);
    sq.sq_concat.set(concat);
    sq.sq_repeat.set(|obj, n| unless_as_long(obj, &repeated(obj, n)?, made_like));
    sq.sq_contains.set(has);
    mp.mp_length.set(size);
    mp.mp_subscript.set(subscript);
    ty.tp_richcompare.set(compare);
    ty.tp_repr.set(show);
    ty.tp_str.set(show);
    ty.tp_iter.set(new_iterator);
    add_type(ty);
}
