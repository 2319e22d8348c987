//! `str`. CPython has three widths of character; we keep UTF-8.

use std::cell::Cell;
use std::hash::{DefaultHasher, Hasher};
use std::mem::offset_of;
use std::ops::Deref;
use std::{fmt, ptr, slice};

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
    /// The number of bytes.
    pub utf8_length: Trusted<u32>,
    /// Whether this is the one shared copy of its text.
    pub interned: Trusted<bool>,
    /// Whether the bytes start where `utf8` would be, and run on past the struct.
    pub compact: Trusted<bool>,
    /// Otherwise, the bytes: a `Box<str>` that the object owns, or NULL.
    utf8: Cell<*mut u8>,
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
    pub fn new(ty: &PyTypeObject, text: &str) -> PyResult<Owned<Self>> {
        let size = u32::try_from(text.len()).map_err(|_| no_memory())?;
        // SAFETY: the fields describe the bytes, wherever they go.
        unsafe {
            let new = if ty.is(&STR_TYPE) {
                Self::with_text_inside(text)?
            } else {
                // A subclass may have added fields where the text would go.
                let boxed = || Box::into_raw(Box::<str>::from(text)).cast();
                new_instance::<Self>(ty).inspect(|new| new.utf8.set(boxed()))?
            };
            new.length.set(text.chars().count());
            new.utf8_length.set(size);
            Ok(new)
        }
    }

    /// # Safety
    /// The caller must set `utf8_length`.
    unsafe fn with_text_inside(text: &str) -> PyResult<Owned<Self>> {
        trace!("Allocate a `str`, with room for its text.");
        // SAFETY: the block has room for the text, and `str_dealloc` knows its size.
        unsafe {
            let new = allocate_sized(&STR_TYPE, compact_size(text.len()), 0);
            let new = new.ok_or_else(no_memory)?.cast::<Self>();
            new.compact.set(true);
            new.bytes().copy_from_nonoverlapping(text.as_ptr(), text.len());
            Ok(new)
        }
    }

    /// The text.
    #[inline]
    pub fn as_str(&self) -> &str {
        let (bytes, size) = (self.bytes(), self.utf8_length.get() as usize);
        if size == 0 {
            return "";
        }
        // SAFETY: the bytes came from a `str`, and never change.
        unsafe { str::from_utf8_unchecked(slice::from_raw_parts(bytes, size)) }
    }

    #[inline]
    fn bytes(&self) -> *mut u8 {
        if self.compact.get() { self.utf8.as_ptr().cast() } else { self.utf8.get() }
    }

    /// The hash of the text, which is worked out only once.
    #[inline]
    pub fn text_hash(&self) -> i64 {
        if self.hash.get() == 0 { self.work_out_hash() } else { self.hash.get() }
    }

    #[cold]
    fn work_out_hash(&self) -> i64 {
        if self.length.get() > 0 {
            let mut hasher = DefaultHasher::new();
            hasher.write(self.as_str().as_bytes());
            self.hash.set(never_minus_one(hasher.finish() as i64));
        }
        self.hash.get()
    }
}

fn compact_size(bytes: usize) -> usize {
    (offset_of!(PyUnicodeObject, utf8) + bytes).max(size_of::<PyUnicodeObject>())
}

pub(crate) unsafe fn str_dealloc(obj: *mut PyObject) {
    // SAFETY: the string is dead, and `compact` says where its bytes are.
    unsafe {
        let dead = &*obj.cast::<PyUnicodeObject>();
        let (bytes, size) = (dead.bytes(), dead.utf8_length.get() as usize);
        if dead.compact.get() {
            return free_sized(obj, compact_size(size), 0);
        }
        if !bytes.is_null() {
            drop(Box::from_raw(ptr::slice_from_raw_parts_mut(bytes, size)));
        }
        generic_dealloc::<PyUnicodeObject>(obj);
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
    PyUnicodeObject::new(&STR_TYPE, &text.into()).expect("out of memory").into_object()
}

/// The text of `obj`, if it is a string.
#[inline]
pub fn as_str(obj: &PyObject) -> Option<&str> {
    downcast(obj).map(PyUnicodeObject::as_str)
}
