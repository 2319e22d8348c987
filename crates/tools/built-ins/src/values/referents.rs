//! `gc.get_referents`, for the objects that we can traverse in CPython's order.

use crate::prelude::*;

/// The keys are visited only if one of them is not a string.
fn of_dict(dict: &PyDictObject) -> Vec<Owned> {
    let is_text = |(key, _): (Owned, Owned)| type_of(&key).is(&STR_TYPE);
    let (with_keys, mut found) = (!dict.pairs().all(is_text), Vec::new());
    for Entry { key, value, .. } in dict.as_stored() {
        found.push(value);
        found.extend(with_keys.then_some(key));
    }
    found
}

/// The objects that this one holds.
pub fn referents(obj: &PyObject) -> PyResult<Vec<Owned>> {
    let alike = [
        &CELL_TYPE,
        &METHOD_TYPE,
        &REF_TYPE,
        &PROXY_TYPE,
        &CALLABLE_PROXY_TYPE,
        &crate::module::MODULE_TYPE,
        &super::range::RANGE_TYPE,
        &BYTES_TYPE,
        &OBJECT_TYPE,
        &INT_TYPE,
        &BOOL_TYPE,
        &FLOAT_TYPE,
        &STR_TYPE,
        &LIST_TYPE,
        &TUPLE_TYPE,
        &crate::sets::SET_TYPE,
        &crate::sets::FROZENSET_TYPE,
    ];
    if let Some(dict) = downcast_exact(obj) {
        return Ok(of_dict(dict));
    } else if !alike.iter().any(|ty| static_base(type_of(obj)).is(ty)) {
        unsupported!("gc.get_referents() of a {}", type_of(obj));
    }
    let mut found = Vec::new();
    // SAFETY: the visitor only takes references to objects that are no secret.
    unsafe { traverse(obj, &mut |referent| found.push(referent.new_ref())) };
    Ok(found)
}
