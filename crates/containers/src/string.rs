//! `str`. CPython has three widths of character; we keep UTF-8.

use std::cell::Cell;
use std::hash::{DefaultHasher, Hasher};
use std::ops::Deref;
use std::{fmt, ptr};

use crate::*;

/// A string.
#[repr(C)]
pub struct PyUnicodeObject {
    /// The header. There is no `ob_size`.
    pub ob_base: PyObject,
    /// The number of characters.
    pub length: Trusted<usize>,
    /// The hash, or zero until somebody asks for it.
    pub hash: Cell<i64>,
    /// Whether this is the one shared copy of its text.
    pub interned: Trusted<bool>,
    /// The number of bytes.
    pub utf8_length: Trusted<usize>,
    /// The bytes: a `Box<str>` that the object owns, or NULL.
    pub utf8: Trusted<*mut u8>,
}

/// `str`. CPython calls it `PyUnicode_Type`.
// SAFETY: it goes in a static.
pub static STR_TYPE: StaticType = unsafe {
    StaticType::new::<PyUnicodeObject>(c"str")
        .with_flags(flags::BASETYPE | flags::UNICODE_SUBCLASS)
};

// SAFETY: all zeroes is the empty string.
unsafe impl Layout for PyUnicodeObject {
    const TYPE: *const TypeHead = STR_TYPE.address();
}

impl PyUnicodeObject {
    /// Makes an instance of `ty`, which is `str` or a subclass.
    pub fn new(ty: &PyTypeObject, text: String) -> PyResult<Owned<Self>> {
        let new = new_instance::<Self>(ty)?;
        // SAFETY: the three fields describe the one box.
        unsafe {
            new.length.set(text.chars().count());
            new.utf8_length.set(text.len());
            new.utf8.set(Box::into_raw(text.into_boxed_str()).cast());
        }
        Ok(new)
    }

    /// The text.
    #[inline]
    pub fn as_str(&self) -> &str {
        // SAFETY: the bytes came from a `str`, and never change.
        unsafe {
            self.bytes().as_ref().map_or("", |bytes| str::from_utf8_unchecked(bytes))
        }
    }

    fn bytes(&self) -> *mut [u8] {
        ptr::slice_from_raw_parts_mut(self.utf8.get(), self.utf8_length.get())
    }
}

impl Drop for PyUnicodeObject {
    fn drop(&mut self) {
        if !self.utf8.get().is_null() {
            // SAFETY: this is the box that `new` took apart.
            drop(unsafe { Box::from_raw(self.bytes()) });
        }
    }
}

impl Deref for PyUnicodeObject {
    type Target = PyObject;

    fn deref(&self) -> &PyObject {
        &self.ob_base
    }
}

impl fmt::Display for PyUnicodeObject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A Python string with this text.
pub fn string(text: impl Into<String>) -> Owned {
    PyUnicodeObject::new(&STR_TYPE, text.into()).expect("out of memory").into_object()
}

/// The text of `obj`, if it is a string.
#[inline]
pub fn as_str(obj: &PyObject) -> Option<&str> {
    downcast(obj).map(PyUnicodeObject::as_str)
}

fn text_of(obj: &PyObject) -> PyResult<&str> {
    cast(obj).map(PyUnicodeObject::as_str)
}

fn str_length(obj: &PyObject) -> PyResult<usize> {
    Ok(cast::<PyUnicodeObject>(obj)?.length.get())
}

fn str_hash(obj: &PyObject) -> PyResult<i64> {
    let s = cast::<PyUnicodeObject>(obj)?;
    if s.hash.get() == 0 && s.length.get() > 0 {
        let mut hasher = DefaultHasher::new();
        hasher.write(s.as_str().as_bytes());
        s.hash.set(hasher.finish() as i64);
    }
    Ok(s.hash.get())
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
    Ok(PyUnicodeObject::new(ty, text)?.into_object())
}

pub(crate) fn install_str() {
    let ty = &STR_TYPE;
    ty.tp_new.set(str_new);
    ty.tp_repr.set(|s| Ok(quoted(text_of(s)?)));
    ty.tp_str.set(|s| Ok(text_of(s)?.into()));
    ty.tp_hash.set(str_hash);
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
