//! What counts as true.

use crate::*;

/// `PyObject_IsTrue`: `nb_bool` decides, or else a length does, or else it is true.
#[inline]
pub fn is_true(obj: &PyObject) -> PyResult<bool> {
    if let Some(answer) = as_bool(obj) {
        return Ok(answer);
    }
    if let Some(answer) = number_truth(obj)? {
        return Ok(answer);
    }
    let slot = mapping_slot(obj, |mp| &mp.mp_length);
    match slot.or(sequence_slot(obj, |sq| &sq.sq_length)) {
        Some(length) => Ok(length(obj)? > 0),
        None => Ok(true),
    }
}

pub(crate) fn install_truth() {
    BOOL_TYPE.tp_new.set(|_, args| {
        let [value] = args.unpack("bool", 0)?;
        Ok(boolean(value.map_or(Ok(false), is_true)?))
    });
}
