//! The wording of this chapter's errors, and the checks that lead only to one.

use object_header::PyObject;
use type_object::{PyErr, PyResult, PyTypeObject, TYPE_ERROR, downcast, flags};
use type_object::{raise, ready};

use crate::HeldClass;
use crate::support::name_of;

pub(crate) fn refuse_duplicates(bases: &[HeldClass]) -> PyResult<()> {
    for (i, base) in bases.iter().enumerate() {
        if bases[i + 1..].iter().any(|later| later.is(base)) {
            raise!(TYPE_ERROR, "duplicate base class {}", name_of(base));
        }
    }
    Ok(())
}

pub(crate) fn inconsistent(lists: &[&[HeldClass]]) -> PyErr {
    let heads: Vec<_> = lists.iter().map(|list| &list[0]).collect();
    let distinct = heads
        .iter()
        .enumerate()
        .filter(|(i, head)| !heads[..*i].iter().any(|h| h.is(head)));
    let names = distinct.map(|(_, head)| name_of(head)).collect::<Vec<_>>().join(", ");
    let message = "Cannot create a consistent method resolution order (MRO) for bases";
    PyErr::new(&TYPE_ERROR, format!("{message} {names}"))
}

pub(crate) fn metaclass_conflict<T>() -> PyResult<T> {
    raise!(
        TYPE_ERROR,
        "metaclass conflict: the metaclass of a derived class must be a (non-strict) \
         subclass of the metaclasses of all its bases"
    )
}

pub(crate) fn acceptable_base(obj: &PyObject) -> PyResult<&PyTypeObject> {
    let Some(ty) = downcast::<PyTypeObject>(obj) else {
        raise!(TYPE_ERROR, "bases must be types");
    };
    if !ty.has(flags::BASETYPE) {
        raise!(TYPE_ERROR, "type '{ty}' is not an acceptable base type");
    }
    ready(ty)?;
    Ok(ty)
}
