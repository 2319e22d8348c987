//! `NotImplemented`: how a slot says "not my operands" without raising.

use crate::*;

/// `type(NotImplemented)`.
// SAFETY: it goes in a static.
pub static NOT_IMPLEMENTED_TYPE: StaticType =
    unsafe { StaticType::subtype(c"NotImplementedType", &OBJECT_TYPE) };

/// Python's `NotImplemented`.
// SAFETY: a header is a whole instance.
pub static NOT_IMPLEMENTED: Guarded<PyObject> =
    unsafe { Guarded::new(PyObject::immortal(NOT_IMPLEMENTED_TYPE.address())) };

/// What a slot returns to decline.
#[inline]
pub fn not_implemented() -> PyResult {
    Ok(NOT_IMPLEMENTED.new_ref())
}

/// A slot's answer, or `None` if it declined.
#[inline]
pub fn answered(result: Owned) -> Option<Owned> {
    if std::ptr::eq(&*result, NOT_IMPLEMENTED.as_ptr()) {
        trace!("It answers `NotImplemented`.");
        return None;
    }
    Some(result)
}

pub(crate) fn install_not_implemented() {
    let ty = &NOT_IMPLEMENTED_TYPE;
    ty.tp_repr.set(|_| Ok("NotImplemented".into()));
    ty.tp_new.set(|ty, args| singleton_new(ty, args, &NOT_IMPLEMENTED));
    PyNumberMethods::add_to(ty).nb_bool.set(|_| {
        raise!(TYPE_ERROR, "NotImplemented should not be used in a boolean context")
    });
    add_type(ty);
}
