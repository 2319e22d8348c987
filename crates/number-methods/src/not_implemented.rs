//! `NotImplemented`: how a slot says "not my operands" without raising.

use object_header::{Guarded, Owned, PyObject, trace};
use type_object::{OBJECT_TYPE, PyResult, StaticType};

/// `type(NotImplemented)`.
// SAFETY: it goes in a static.
pub static NOT_IMPLEMENTED_TYPE: StaticType =
    unsafe { StaticType::subtype(c"NotImplementedType", &OBJECT_TYPE) };

/// Python's `NotImplemented`.
// SAFETY: a header is a whole instance.
pub static NOT_IMPLEMENTED: Guarded<PyObject> =
    unsafe { Guarded::new(PyObject::immortal(NOT_IMPLEMENTED_TYPE.address())) };

/// What a slot returns to decline.
pub fn not_implemented() -> PyResult {
    Ok(NOT_IMPLEMENTED.new_ref())
}

/// A slot's answer, or `None` if it declined.
pub fn answered(result: Owned) -> Option<Owned> {
    if result.is(&NOT_IMPLEMENTED) {
        trace!("It answers `NotImplemented`.");
        return None;
    }
    Some(result)
}
