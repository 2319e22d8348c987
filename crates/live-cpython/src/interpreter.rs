//! What we have to be told about an interpreter, and what follows from its version.

use std::mem::offset_of;
use std::ops::RangeInclusive;

use property::*;

/// The versions of CPython 3 whose default builds we can read.
pub const MINOR_VERSIONS: RangeInclusive<usize> = 12..=15;

/// An interpreter's version, and the addresses of the types that we treat specially.
#[repr(C)]
#[expect(missing_docs, reason = "each pointer is the type that it is named after")]
pub struct Interpreter {
    /// 14 for CPython 3.14.
    pub minor: usize,
    pub int_type: *const PyObject,
    pub float_type: *const PyObject,
    pub str_type: *const PyObject,
    pub tuple_type: *const PyObject,
    pub list_type: *const PyObject,
    pub property_type: *const PyObject,
    pub type_type: *const PyObject,
}

impl Interpreter {
    /// The model, which is laid out as 3.14 is. Call this inside `run`.
    pub fn model() -> Self {
        Self {
            minor: 14,
            int_type: INT_TYPE.as_ptr(),
            float_type: FLOAT_TYPE.as_ptr(),
            str_type: STR_TYPE.as_ptr(),
            tuple_type: TUPLE_TYPE.as_ptr(),
            list_type: LIST_TYPE.as_ptr(),
            property_type: PROPERTY_TYPE.as_ptr(),
            type_type: TYPE_TYPE.as_ptr(),
        }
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
