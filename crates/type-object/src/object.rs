//! `object`, which every type inherits from, and the two ways to ask for text.

use object_header::{Layout, PyObject, TypeHead};

use crate::support::{ABSTRACT_ERROR, TYPE_ERROR, add_type, describe_at, object_init};
use crate::{Args, PyResult, PyTypeObject, StaticType, flags, generic_alloc};
use crate::{generic_free, generic_new, raise, recursing, type_of};

/// An instance of `object` itself: a header and nothing more.
#[repr(C)]
pub struct PyBaseObject {
    /// The header.
    pub ob_base: PyObject,
}

/// `object`. CPython calls it `PyBaseObject_Type`.
// SAFETY: it goes in a static.
pub static OBJECT_TYPE: StaticType =
    unsafe { StaticType::new::<PyBaseObject>(c"object").with_flags(flags::BASETYPE) };

// SAFETY: every object begins with a header.
unsafe impl Layout for PyBaseObject {
    const TYPE: *const TypeHead = OBJECT_TYPE.address();
}

pub(crate) fn install_object() {
    OBJECT_TYPE.tp_new.set(object_new);
    OBJECT_TYPE.tp_init.set(object_init);
    OBJECT_TYPE.tp_repr.set(object_repr);
    OBJECT_TYPE.tp_str.set(repr);
    // SAFETY: these two are a pair, and suit any type.
    unsafe {
        OBJECT_TYPE.tp_alloc.set(Some(generic_alloc));
        OBJECT_TYPE.tp_free.set(Some(generic_free));
    }
    add_type(&OBJECT_TYPE);
}

fn object_new(ty: &PyTypeObject, args: Args) -> PyResult {
    if !args.is_empty() && !ty.tp_new.same_as(&OBJECT_TYPE.tp_new) {
        let only = "exactly one argument (the type to instantiate)";
        raise!(TYPE_ERROR, "object.__new__() takes {only}");
    }
    if !args.is_empty() && ty.tp_init.same_as(&OBJECT_TYPE.tp_init) {
        raise!(TYPE_ERROR, "{ty}() takes no arguments");
    }
    if ty.has(flags::IS_ABSTRACT) {
        return Err(ABSTRACT_ERROR.get()(ty));
    }
    generic_new(ty, args)
}

fn object_repr(obj: &PyObject) -> PyResult<String> {
    Ok(describe_at(type_of(obj), obj))
}

/// `PyObject_Repr`: Python's `repr(obj)`.
///
/// ```
/// use type_object::*;
///
/// run(|| {
///     assert_eq!(repr(&OBJECT_TYPE)?, "<class 'object'>");
///     Ok(())
/// });
/// ```
pub fn repr(obj: &PyObject) -> PyResult<String> {
    let tp_repr = type_of(obj).tp_repr.get().unwrap_or(object_repr);
    recursing(|| tp_repr(obj))
}

/// `PyObject_Str`: Python's `str(obj)`.
pub fn str_of(obj: &PyObject) -> PyResult<String> {
    let tp_str = type_of(obj).tp_str.get().unwrap_or(repr);
    recursing(|| tp_str(obj))
}
