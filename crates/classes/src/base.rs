//! Choosing `tp_base`: the one base whose instances the new class's will extend.

use crate::*;

/// The nearest type up the `tp_base` chain, `ty` included, that added any fields.
pub fn solid_base(ty: &PyTypeObject) -> &PyTypeObject {
    let shape = |ty: &PyTypeObject| (ty.tp_basicsize.get(), ty.tp_itemsize.get());
    match ty.base() {
        Some(base) if shape(base) == shape(ty) => solid_base(base),
        _ => ty,
    }
}

/// The first base whose layout begins with that of every other.
pub fn best_base<'a>(bases: &[&'a PyObject]) -> PyResult<&'a PyTypeObject> {
    let mut best: Option<&PyTypeObject> = None;
    for base in bases {
        let base = acceptable_base(base)?;
        best = match best {
            Some(best) if extends(best, base) => Some(best),
            Some(best) if !extends(base, best) => {
                raise!(TYPE_ERROR, "multiple bases have instance lay-out conflict")
            }
            _ => Some(base),
        };
    }
    Ok(best.unwrap_or(&OBJECT_TYPE))
}

fn extends(ty: &PyTypeObject, other: &PyTypeObject) -> bool {
    let wanted = solid_base(other);
    ty.base_chain().any(|ancestor| ancestor.is(wanted))
}

fn acceptable_base(obj: &PyObject) -> PyResult<&PyTypeObject> {
    let Some(ty) = downcast::<PyTypeObject>(obj) else {
        raise!(TYPE_ERROR, "bases must be types");
    };
    if !ty.has(flags::BASETYPE) {
        raise!(TYPE_ERROR, "type '{ty}' is not an acceptable base type");
    }
    ready(ty)?;
    Ok(ty)
}
