//! The struct and its type.

use crate::*;

/// A property: up to three functions, and no value.
#[repr(C)]
pub struct PyPropertyObject {
    /// The header.
    pub ob_base: PyObject,
    /// The getter, or NULL.
    pub prop_get: Field,
    /// The setter, or NULL.
    pub prop_set: Field,
    /// The deleter, or NULL.
    pub prop_del: Field,
    /// The docstring, or NULL.
    pub prop_doc: Field,
    /// The name that a class gave it, or NULL.
    pub prop_name: Field,
    /// 1 if the docstring was borrowed from the getter.
    pub getter_doc: std::cell::Cell<i32>,
}

/// `property`. CPython calls it `PyProperty_Type`.
// SAFETY: it goes in a static.
pub static PROPERTY_TYPE: StaticType = unsafe {
    StaticType::new::<PyPropertyObject>(c"property")
        .with_flags(flags::BASETYPE | flags::HAVE_GC)
        .with_doc(c"An attribute that calls functions when it is read, set or deleted.")
};

// SAFETY: every field may be zero.
unsafe impl Layout for PyPropertyObject {
    const TYPE: *const TypeHead = PROPERTY_TYPE.address();
}
