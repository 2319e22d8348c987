//! Which type a new class will be an instance of.

use object_header::{PyObject, trace};
use type_object::{PyResult, PyTypeObject, TYPE_TYPE, type_of};

use crate::support::metaclass_conflict;

/// `_PyType_CalculateMetaclass`: the most derived of `wanted` and the bases' own types.
///
/// ```
/// use classes::*;
///
/// run(|| {
///     let meta = new_class("Meta", &[TYPE_TYPE], &[])?;
///     let base = call(&meta, &[&string("Base"), &tuple([]), &*dict(&[])?])?;
///     assert!(calculate_metaclass(TYPE_TYPE, &[&base])?.is(&meta));
///     Ok(())
/// });
/// ```
pub fn calculate_metaclass<'a>(
    wanted: &'a PyTypeObject,
    bases: &[&'a PyObject],
) -> PyResult<&'a PyTypeObject> {
    let mut winner = wanted;
    for candidate in bases.iter().map(|base| type_of(base)) {
        if candidate.is_subtype(winner) {
            winner = candidate;
        } else if !winner.is_subtype(candidate) {
            trace!("Neither `{candidate}` nor `{winner}` derives from the other.");
            return metaclass_conflict();
        }
        if !candidate.is(TYPE_TYPE) {
            trace!(
                "A base is an instance of `{candidate}`. `{winner}` is in the lead."
            );
        }
    }
    Ok(winner)
}
