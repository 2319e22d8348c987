//! Making a weak reference, or finding one that will do.

use attributes::Given;
use object_header::{Owned, PyObject, trace};
use type_object::{PyResult, PyTypeObject, TYPE_ERROR, raise, type_of};

use crate::{PyWeakReference, REF_TYPE, attach, blank_reference, follow, hold};
use crate::{is_proxy_type, keep_if_to_class, list_head};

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

fn kind_of(ty: &PyTypeObject, has_callback: bool) -> Kind {
    match has_callback {
        false if ty.is(&REF_TYPE) => Kind::PlainRef,
        false if is_proxy_type(ty) => Kind::PlainProxy,
        _ => Kind::Unshared,
    }
}

/// The last member of the list that ought to come before one of this kind, and the member
/// that is in its place already, if that is of the same kind.
fn find_place(obj: &PyObject, kind: Kind) -> [Option<&PyWeakReference>; 2] {
    let (mut prev, mut next) = (None, list_head(obj).and_then(follow));
    while let Some(weak) = next {
        let its = kind_of(type_of(&weak.ob_base), weak.wr_callback.get().is_some());
        if its >= kind {
            return [prev, next.filter(|_| its == kind)];
        }
        (prev, next) = (next, follow(&weak.wr_next));
    }
    [prev, None]
}

pub(crate) fn get_or_create(
    ty: &PyTypeObject,
    obj: &PyObject,
    callback: Given,
) -> PyResult<Owned<PyWeakReference>> {
    if list_head(obj).is_none() {
        raise!(TYPE_ERROR, "cannot create weak reference to '{}' object", type_of(obj));
    }
    let kind = kind_of(ty, callback.is_some());
    if kind != Kind::Unshared
        && let Some(shared) = find_place(obj, kind)[1].and_then(hold)
    {
        trace!(
            "The `{}` has such a weak reference already, so share it.",
            type_of(obj)
        );
        return Ok(shared);
    }
    let weak = blank_reference(ty, obj, callback)?;
    trace!("Add a weak reference to the list of the `{}`, uncounted.", type_of(obj));
    // SAFETY: it has just been made, and nothing has run since we looked at the list.
    unsafe { attach(&weak, obj, find_place(obj, kind)[0]) };
    if kind == Kind::PlainRef {
        keep_if_to_class(&weak, obj);
    }
    Ok(weak)
}
