//! `float`: a header and one machine double.

use object_header::{Owned, PyObject, Trusted};
use type_object::{PyResult, PyTypeObject, new_instance};

use crate::support::FLOAT_TYPE;

/// A floating-point number.
#[repr(C)]
pub struct PyFloatObject {
    /// The header.
    pub ob_base: PyObject,
    /// The value. It is written once, when the object is made.
    pub ob_fval: Trusted<f64>,
}

impl PyFloatObject {
    /// The value.
    pub fn value(&self) -> f64 {
        self.ob_fval.get()
    }
}

/// `PyFloat_FromDouble`: a Python float with this value.
///
/// ```
/// use number_methods::*;
///
/// run(|| {
///     assert_eq!(repr(&float(1e16))?, "1e+16");
///     Ok(())
/// });
/// ```
pub fn float(value: f64) -> Owned {
    float_as(&FLOAT_TYPE, value).expect("out of memory")
}

/// The same, as an instance of `ty`: `float` itself, or a subclass.
pub fn float_as(ty: &PyTypeObject, value: f64) -> PyResult {
    let new = new_instance::<PyFloatObject>(ty)?;
    // SAFETY: nobody else has seen the object yet.
    unsafe { new.ob_fval.set(value) };
    Ok(new.into_object())
}
