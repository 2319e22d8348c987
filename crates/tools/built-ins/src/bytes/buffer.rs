//! Reading whatever holds bytes, and making a result of the same kind.

use std::ops::Deref;

use super::array::{PyByteArrayObject, bytearray};
use super::object::filled_bytes;
use super::{BYTES_TYPE, as_bytes, bytes};
use crate::prelude::*;

/// An object's bytes, which stay as they are whatever happens to the object.
pub enum Buffer<'a> {
    /// Those of a `bytes`.
    Lent(&'a [u8]),
    /// Those of a `bytearray`, from a position on.
    Shared(Rc<Vec<u8>>, usize),
}

impl Deref for Buffer<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Lent(data) => data,
            Self::Shared(all, start) => &all[*start..],
        }
    }
}

/// The contents of a `bytes` or a `bytearray`, whatever a subclass says.
#[inline]
pub fn contents(obj: &PyObject) -> PyResult<Buffer<'_>> {
    match as_bytes(obj) {
        Some(data) => Ok(Buffer::Lent(data)),
        None => cast(obj).map(PyByteArrayObject::contents),
    }
}

pub fn is_array(obj: &PyObject) -> bool {
    downcast::<PyByteArrayObject>(obj).is_some()
}

/// `PyObject_GetBuffer`: the bytes of `obj`, if it has any to show.
#[inline]
pub fn buffer(obj: &PyObject) -> PyResult<Option<Buffer<'_>>> {
    if type_of(obj).has(flags::HEAPTYPE) || type_of(obj).is(&super::MEMORYVIEW_TYPE) {
        refuse_other_buffers(obj)?;
    }
    Ok(match as_bytes(obj) {
        Some(data) => Some(Buffer::Lent(data)),
        None => downcast(obj).map(PyByteArrayObject::contents),
    })
}

#[inline(never)]
fn refuse_other_buffers(obj: &PyObject) -> PyResult<()> {
    if type_of(obj).is(&super::MEMORYVIEW_TYPE) {
        unsupported!("a memoryview in place of bytes");
    }
    for class in type_of(obj).ancestors().iter().filter(|ty| ty.has(flags::HEAPTYPE)) {
        if own_attribute(class, name!("__buffer__"))?.is_some() {
            unsupported!("a class with its own __buffer__");
        }
    }
    Ok(())
}

/// The same for an argument that must have some.
pub fn buffer_argument(obj: &PyObject) -> PyResult<Buffer<'_>> {
    match buffer(obj)? {
        Some(data) => Ok(data),
        None => {
            raise!(
                TYPE_ERROR,
                "a bytes-like object is required, not '{}'",
                type_of(obj)
            )
        }
    }
}

/// An integer from 0 to 255. The complaint is about a `noun`.
pub fn byte_value(obj: &PyObject, noun: &str) -> PyResult<u8> {
    let complaint =
        |_| PyErr::new(&VALUE_ERROR, format!("{noun} must be in range(0, 256)"));
    clipped(obj)?.try_into().map_err(complaint)
}

/// Text with one character for each byte.
pub fn latin_1(data: &[u8]) -> String {
    data.iter().copied().map(char::from).collect()
}

/// The way back, for text that has no character above 255.
pub fn from_latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

/// A plain `bytes` or a plain `bytearray`, whichever `original` is built on.
pub fn like(original: &PyObject, data: &[u8]) -> PyResult {
    if is_array(original) { bytearray(data) } else { Ok(bytes(data)) }
}

/// The same for contents that were worked out, and not cut from something.
pub fn made_like(original: &PyObject, data: &[u8]) -> PyResult {
    if is_array(original) { bytearray(data) } else { filled_bytes(data) }
}

/// The result of an operation that changes nothing unless it changes the length.
pub fn unless_as_long(
    original: &PyObject,
    data: &[u8],
    make: fn(&PyObject, &[u8]) -> PyResult,
) -> PyResult {
    if type_of(original).is(&BYTES_TYPE) && contents(original)?.len() == data.len() {
        return Ok(original.new_ref());
    }
    make(original, data)
}

/// What `tp_as_buffer` points to. The chapters only ask whether there is anything.
static BUFFER_PROCS: fn(&PyObject) -> PyResult<Buffer> = contents;

pub fn install(ty: &PyTypeObject) {
    // SAFETY: nothing follows the pointer.
    unsafe { ty.tp_as_buffer.set((&raw const BUFFER_PROCS).addr()) };
}
