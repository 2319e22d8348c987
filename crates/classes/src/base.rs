//! Choosing `tp_base`: the one base whose instances the new class's will extend.

use object_header::{PyObject, trace};
use type_object::{OBJECT_TYPE, PyResult, PyTypeObject, TYPE_ERROR, raise};

use crate::support::acceptable_base;

/// The nearest type up the `tp_base` chain, `ty` included, that added any fields.
pub fn solid_base(ty: &PyTypeObject) -> &PyTypeObject {
    let shape = |ty: &PyTypeObject| (ty.tp_basicsize.get(), ty.tp_itemsize.get());
    let same_shape = ty.base_chain().take_while(|base| shape(base) == shape(ty));
    same_shape.last().unwrap_or(ty)
}

/// The first base whose layout begins with that of every other.
///
/// ```
/// use classes::*;
///
/// run(|| {
///     let mixin = new_class("Mixin", &[], &[])?;
///     assert!(best_base(&[&mixin, &LIST_TYPE])?.is(&LIST_TYPE));
///     assert!(best_base(&[&LIST_TYPE, &DICT_TYPE]).is_err());
///     Ok(())
/// });
/// ```
pub fn best_base<'a>(bases: &[&'a PyObject]) -> PyResult<&'a PyTypeObject> {
    let mut best: Option<&PyTypeObject> = None;
    for base in bases {
        let base = acceptable_base(base)?;
        trace!("`{base}` has the layout of `{}`.", solid_base(base));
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
