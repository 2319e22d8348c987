//! Declaring the two kinds of slot wrapper, and filling in their own slots.

use attributes::{PyDescrObject, blank, getter_row};
use containers::string;
use object_header::{Hook, Layout, Owned, PyObject};
use type_object::{Args, PyGetSetDef, PyResult, add_type, cast, describe_at, flags};
use type_object::{static_types, type_of};

use crate::{PyMethodWrapperObject, PyWrapperDescrObject};
use crate::{wrapper_descr_call, wrapper_descr_get};

// SAFETY: each starts with a header, and every field of each may be zero.
static_types! {
    unsafe WRAPPER_DESCRIPTOR_TYPE: PyWrapperDescrObject = c"wrapper_descriptor", GC;
    unsafe METHOD_WRAPPER_TYPE: PyMethodWrapperObject = c"method-wrapper", GC;
}

const GC: usize = flags::HAVE_GC;

/// Carries out a call of a slot wrapper. In CPython a few can give more than our slots
/// have room for, such as a `StopIteration`'s value, or a `__repr__` that is no string.
pub static CALL_WRAPPER: Hook<fn(&PyWrapperDescrObject, &PyObject, Args) -> PyResult> =
    Hook::new(PyWrapperDescrObject::invoke);

fn common(obj: &PyObject) -> PyResult<&PyDescrObject> {
    Ok(&cast::<PyWrapperDescrObject>(obj)?.d_common)
}

fn parts(obj: &PyObject) -> PyResult<(Owned<PyWrapperDescrObject>, Owned)> {
    let bound = cast::<PyMethodWrapperObject>(obj)?;
    bound.descr.get().zip(bound.this.get()).ok_or_else(blank)
}

static UNBOUND_GETSETS: &[PyGetSetDef] = &[
    getter_row("__name__", |obj| Ok(string(common(obj)?.name()))),
    getter_row("__objclass__", |obj| Ok(common(obj)?.owner().as_object().new_ref())),
];

static BOUND_GETSETS: &[PyGetSetDef] = &[getter_row("__self__", |m| Ok(parts(m)?.1))];

pub(crate) fn install_slot_wrappers() {
    let (unbound, bound) = (&WRAPPER_DESCRIPTOR_TYPE, &METHOD_WRAPPER_TYPE);
    unbound.tp_descr_get.set(wrapper_descr_get);
    unbound.tp_call.set(wrapper_descr_call);
    unbound.tp_repr.set(|obj| common(obj)?.describe("slot wrapper"));
    unbound.tp_getset.set(&UNBOUND_GETSETS);
    bound.tp_call.set(|obj, args| {
        parts(obj).and_then(|(wrapper, this)| CALL_WRAPPER.get()(&wrapper, &this, args))
    });
    bound.tp_repr.set(|obj| {
        let (wrapper, this) = parts(obj)?;
        let (dunder, ty) = (wrapper.d_common.name(), type_of(&this));
        Ok(describe_at(format!("method-wrapper '{dunder}' of {ty}"), &this))
    });
    bound.tp_getset.set(&BOUND_GETSETS);
    add_type(unbound);
    add_type(bound);
}
