//! `staticmethod` and `classmethod`: two other answers to "what comes first?"

use containers::PyDictObject;
use object_header::{Field, NONE, Owned, PyObject};
use type_object::{PyResult, cast, downcast, type_of};

use crate::support::or_none;
use crate::{Given, new_method};

/// A descriptor around one callable. Both types use this struct.
#[repr(C)]
pub struct PyWrapperObject<const BINDS_CLASS: bool> {
    /// The header.
    pub ob_base: PyObject,
    /// `__func__`.
    pub callable: Field,
    /// `__dict__`.
    pub dict: Field<PyDictObject>,
}

/// An instance of `staticmethod`.
pub type PyStaticMethodObject = PyWrapperObject<false>;
/// An instance of `classmethod`.
pub type PyClassMethodObject = PyWrapperObject<true>;

pub(crate) fn staticmethod_bind(obj: &PyObject, _: Given, _: Given) -> PyResult {
    Ok(or_none(&cast::<PyStaticMethodObject>(obj)?.callable))
}

/// Binds the callable to the class, however it was reached.
pub fn classmethod_bind(obj: &PyObject, instance: Given, class: Given) -> PyResult {
    let callable = or_none(&cast::<PyClassMethodObject>(obj)?.callable);
    new_method(&callable, &class_to_bind(instance, class))
}

/// The class that the lookup started from, or failing that the instance's own.
pub(crate) fn class_to_bind(instance: Given, class: Given) -> Owned {
    class.unwrap_or_else(|| type_of(instance.unwrap_or(&NONE))).new_ref()
}

/// The callable of either kind.
pub fn wrapped_field(obj: &PyObject) -> PyResult<&Field> {
    match downcast::<PyStaticMethodObject>(obj) {
        Some(this) => Ok(&this.callable),
        None => Ok(&cast::<PyClassMethodObject>(obj)?.callable),
    }
}
