//! The instance, and how one is made.

use std::cell::Cell;

use object_header::{PyObject, TypeHead};

use crate::Ref;
use crate::support::{Field, PyType_GenericNew, parse_arguments};

/// A number and its unit, such as `Amount(2.5, "kg")`.
#[repr(C)]
pub struct Amount {
    /// Chapter 1's header, which CPython fills in.
    pub ob_base: PyObject,
    /// The number.
    pub value: Cell<f64>,
    /// Any object. It is NULL only once the collector has cleared it.
    pub unit: Field,
}

/// `ty` must be an `Amount` type, or a subclass of one.
pub(crate) unsafe fn new_amount(ty: &TypeHead, value: f64, unit: Ref) -> Option<Ref> {
    // SAFETY: an instance of `ty` begins with an `Amount`, which is valid when zeroed.
    unsafe {
        let amount = PyType_GenericNew(ty, None, None)?.cast::<Amount>();
        amount.value.set(value);
        amount.unit.set(Some(unit));
        Some(amount.cast())
    }
}

/// `tp_new`.
pub(crate) unsafe extern "C" fn amount_new(
    ty: &TypeHead,
    args: &PyObject,
    kwargs: Option<&PyObject>,
) -> Option<Ref> {
    let (value, unit) = parse_arguments(args, kwargs)?;
    // SAFETY: CPython gives a `tp_new` only its own type, or a subclass.
    unsafe { new_amount(ty, value, unit) }
}
