//! Hashing and equality, which let a weak reference stand for its referent as a key.

use containers::{hash, rich_compare};
use number_methods::{boolean, not_implemented};
use object_header::PyObject;
use type_object::{CompareOp, PyResult, TYPE_ERROR, cast, raise};

use crate::{PyWeakReference, as_weak_reference};

/// `tp_hash`: the referent's, remembered so that it outlasts the referent.
pub(crate) fn weakref_hash(obj: &PyObject) -> PyResult<i64> {
    let weak = cast::<PyWeakReference>(obj)?;
    if weak.hash.get() == -1 {
        let Some(referent) = weak.referent() else {
            raise!(TYPE_ERROR, "weak object has gone away");
        };
        weak.hash.set(hash(&referent)?);
    }
    Ok(weak.hash.get())
}

/// `tp_richcompare`: the living are as equal as their referents, and the dead are equal
/// only to themselves.
pub(crate) fn weakref_richcompare(
    a: &PyObject,
    b: &PyObject,
    op: CompareOp,
) -> PyResult {
    if op != CompareOp::Eq && op != CompareOp::Ne {
        return not_implemented();
    }
    let (Some(left), Some(right)) = (as_weak_reference(a), as_weak_reference(b)) else {
        return not_implemented();
    };
    match (left.referent(), right.referent()) {
        (Some(left), Some(right)) => rich_compare(&left, &right, op),
        _ if op == CompareOp::Eq => Ok(boolean(a.is(b))),
        _ => Ok(boolean(!a.is(b))),
    }
}
