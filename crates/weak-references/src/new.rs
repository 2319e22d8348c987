//! Making a weak reference, or finding one that will do.

use attributes::Given;
use object_header::{Owned, PyObject, trace};
use type_object::{PyResult, PyTypeObject, TYPE_ERROR, raise, type_of};

use crate::{PyWeakReference, REF_TYPE, attach, blank_reference, hold};
use crate::{is_proxy_type, list_head, members};

/// `weakref.ref(obj, callback)`.
pub fn new_weak_ref(
    obj: &PyObject,
    callback: Given,
) -> PyResult<Owned<PyWeakReference>> {
    get_or_create(&REF_TYPE, obj, callback)
}

/// What a weak reference is, for the purpose of sharing. A list is kept in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Kind {
    PlainRef,
    PlainProxy,
    Unshared,
}

fn kind_for(ty: &PyTypeObject, has_callback: bool) -> Kind {
    match has_callback {
        false if ty.is(&REF_TYPE) => Kind::PlainRef,
        false if is_proxy_type(ty) => Kind::PlainProxy,
        _ => Kind::Unshared,
    }
}

fn kind_of(weak: &PyWeakReference) -> Kind {
    kind_for(type_of(&weak.ob_base), weak.wr_callback.get().is_some())
}

/// A weak reference to `obj` that will do in place of a new one of this kind.
fn find_shared(obj: &PyObject, kind: Kind) -> Option<Owned<PyWeakReference>> {
    let mut plain = members(obj).take_while(|weak| kind_of(weak) != Kind::Unshared);
    hold(plain.find(|weak| kind_of(weak) == kind)?)
}

pub(crate) fn get_or_create(
    ty: &PyTypeObject,
    obj: &PyObject,
    callback: Given,
) -> PyResult<Owned<PyWeakReference>> {
    if list_head(obj).is_none() {
        raise!(TYPE_ERROR, "cannot create weak reference to '{}' object", type_of(obj));
    }
    let kind = kind_for(ty, callback.is_some());
    if let Some(shared) = find_shared(obj, kind) {
        trace!("The `{}` has such a weak reference, so share it.", type_of(obj));
        return Ok(shared);
    }
    trace!("Add a weak reference to the list of the `{}`.", type_of(obj));
    let weak = blank_reference(ty, obj, callback)?;
    let prev = members(obj).take_while(|other| kind_of(other) < kind).last();
    // SAFETY: `weak` has just been made, and `prev` has just been found in the list.
    unsafe { attach(&weak, obj, prev) };
    Ok(weak)
}
