//! What we have to be told about an interpreter, and what follows from its version.

use std::mem::offset_of;
use std::ops::RangeInclusive;

use property::*;

/// The versions of CPython 3 that we can read.
pub const MINOR_VERSIONS: RangeInclusive<usize> = 12..=15;

/// An interpreter's version, and the addresses of the types that we treat specially.
#[repr(C)]
#[expect(missing_docs, reason = "each pointer is the type that it is named after")]
pub struct Interpreter {
    /// 14 for CPython 3.14.
    pub minor: usize,
    /// `object.__basicsize__`: 16, or 32 in a free-threaded build.
    pub header_size: usize,
    pub int_type: *const PyObject,
    pub float_type: *const PyObject,
    pub str_type: *const PyObject,
    pub tuple_type: *const PyObject,
    pub list_type: *const PyObject,
    pub property_type: *const PyObject,
    pub type_type: *const PyObject,
}

impl Interpreter {
    /// How much further on than in our structs the type, and all that follows it, is.
    pub fn shift(&self) -> usize {
        self.header_size - size_of::<PyObject>()
    }

    /// Whether this is a build that can run without the GIL.
    pub fn is_free_threaded(&self) -> bool {
        self.shift() > 0
    }

    /// Whether the count has all eight bytes to itself, with no flags beside it.
    pub fn has_wide_count(&self) -> bool {
        self.minor < 14
    }

    /// Whether a tuple has `ob_hash`.
    pub fn caches_tuple_hash(&self) -> bool {
        self.minor >= 14
    }

    /// The offset of a tuple's first item.
    pub fn tuple_items(&self) -> usize {
        if self.caches_tuple_hash() {
            offset_of!(PyTupleObject, ob_item)
        } else {
            size_of::<PyVarObject>()
        }
    }
}
