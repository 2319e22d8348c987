//! Calling `bytes` and `bytearray`.

use super::array::{PyByteArrayObject, room};
use super::buffer::{byte_value, contents};
use super::object::{PyBytesObject, filled_bytes};
use super::{BYTEARRAY_TYPE, BYTES_TYPE, as_bytes, buffer, bytes};
use crate::codecs::{codec_arguments, encode};
use crate::prelude::*;
use crate::values::length_hint::length_hint;

/// The first argument, which has been encoded if it was a string.
fn source(function: &str, args: Args) -> PyResult<Option<Owned>> {
    let [source, encoding, errors] =
        signature(function, ["source", "encoding", "errors"], 0, args)?;
    match (source, codec_arguments(function, [encoding, errors])?) {
        (Some(text), codec @ [Some(_), _]) if as_str(text).is_some() => {
            encode(text, codec).map(Some)
        }
        (Some(text), [None, errors])
            if as_str(text).is_some()
                && (errors.is_some() || function == "bytearray") =>
        {
            raise!(TYPE_ERROR, "string argument without an encoding")
        }
        (_, [Some(_), _]) => raise!(TYPE_ERROR, "encoding without a string argument"),
        (_, [_, Some(_)]) => raise!(TYPE_ERROR, "errors without a string argument"),
        _ => Ok(source.map(PyObject::new_ref)),
    }
}

/// How many zeroes `source` asks for, if it is a number.
fn zeroes(source: &PyObject) -> PyResult<Option<usize>> {
    let wanted = has_index(source).then(|| index_as_isize(source, &OVERFLOW_ERROR));
    match catch(&TYPE_ERROR, wanted.transpose())?.flatten() {
        Some(..0) => raise!(VALUE_ERROR, "negative count"),
        size => size.map(|size| room(size as usize)).transpose(),
    }
}

fn iterator_for(kind: &str, source: &PyObject) -> PyResult {
    match catch(&TYPE_ERROR, get_iter(source))?.filter(|_| as_str(source).is_none()) {
        Some(iterator) => Ok(iterator),
        None => {
            raise!(TYPE_ERROR, "cannot convert '{}' object to {kind}", type_of(source))
        }
    }
}

/// Everything that an iterator gives, each of which has to be a byte.
pub fn gather(iterator: &PyObject, noun: &str) -> PyResult<Vec<u8>> {
    let mut data = Vec::with_capacity(32);
    while let Some(item) = iter_next(iterator)? {
        data.push(byte_value(&item, noun)?);
        check_size(data.len())?;
    }
    Ok(data)
}

/// What `obj.__bytes__()` returns, if there is such a method.
pub fn own_bytes(obj: &PyObject) -> PyResult<Option<Owned>> {
    if type_of(obj).is(&BYTES_TYPE) && is_specialising() {
        return Ok(Some(obj.new_ref()));
    }
    let Some(method) = lookup_special(obj, "__bytes__")? else { return Ok(None) };
    let result = call(&method, &[])?;
    if as_bytes(&result).is_none() {
        raise!(TYPE_ERROR, "__bytes__ returned non-bytes (type {})", type_of(&result));
    }
    Ok(Some(result))
}

/// `PyBytes_FromObject`: a copy of a buffer, or the numbers that an iterable gives.
pub fn bytes_from(source: &PyObject) -> PyResult {
    if let Some(data) = buffer(source)? {
        return filled_bytes(&data);
    }
    let iterator = iterator_for("bytes", source)?;
    length_hint(source)?;
    Ok(bytes(&gather(&iterator, "bytes")?))
}

fn bytes_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let new = match source("bytes", args)? {
        None => bytes(b""),
        Some(source) if let Some(own) = own_bytes(&source)? => own,
        Some(source) if as_str(&source).is_some() => {
            raise!(TYPE_ERROR, "string argument without an encoding")
        }
        Some(source) if let Some(size) = zeroes(&source)? => {
            filled_bytes(&vec![0; size])?
        }
        Some(source) => bytes_from(&source)?,
    };
    if ty.is(&BYTES_TYPE) {
        return Ok(new);
    }
    PyBytesObject::new(ty, &contents(&new)?).map(Owned::into_object)
}

fn array_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let this = cast::<PyByteArrayObject>(obj)?;
    this.resize(0)?;
    let Some(source) = source("bytearray", args)? else { return Ok(()) };
    if let Some(size) = zeroes(&source)? {
        return this.resize(size);
    } else if let Some(data) = buffer(&source)? {
        return this.splice(0..this.length(), &data);
    }
    // Only for a plain list or tuple of plain integers is the room set aside at once.
    let iterator = iterator_for("bytearray", &source)?;
    if type_of(&source).is(&LIST_TYPE) || type_of(&source).is(&TUPLE_TYPE) {
        this.resize(len(&source)?)?;
        if crate::values::rows::Row::of(&source)?
            .each()
            .all(|item| type_of(&item).is(&INT_TYPE))
        {
            return this.splice(0..this.length(), &gather(&iterator, "byte")?);
        }
        this.resize(0)?;
    }
    while let Some(item) = iter_next(&iterator)? {
        let byte = byte_value(&item, "byte")?;
        this.splice(check_size(this.length())?..this.length(), &[byte])?;
    }
    Ok(())
}

pub fn install() {
    BYTES_TYPE.tp_new.set(bytes_new);
    BYTEARRAY_TYPE.tp_new.set(generic_new);
    BYTEARRAY_TYPE.tp_init.set(array_init);
}
