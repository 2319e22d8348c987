//! The struct and its type.

use object_header::{Field, Layout, PyObject, TypeHead};
use type_object::{StaticType, flags};

/// A property: up to three functions, and no value.
///
/// ```
/// use property::*;
///
/// run(|| {
///     let blank = call(&PROPERTY_TYPE, &[&NONE])?;
///     assert!(cast::<PyPropertyObject>(&blank)?.prop_get.get().is_none());
///     Ok(())
/// });
/// ```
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
///
/// ```
/// use property::*;
///
/// run(|| {
///     let setter = def("name", ["self", "value"], |_| Ok(none()));
///     let first = call(&PROPERTY_TYPE, &[])?;
///     let second = call_method(&first, "setter", &[&setter])?;
///     assert!(get_attr(&second, "fset")?.is(&setter));
///     assert!(get_attr(&first, "fset")?.is(&NONE));
///     Ok(())
/// });
/// ```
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
