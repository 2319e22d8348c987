//! Fields that Python sees as `None` while they are empty.

use crate::prelude::*;

/// The field's object, or `None`.
pub fn optional<T>(field: &Field<T>) -> PyResult {
    Ok(or_none(field))
}

/// Stores in a field that may be left empty.
pub fn set_optional<T: Layout>(
    field: &Field<T>,
    value: Option<&PyObject>,
    complaint: &str,
) -> PyResult<()> {
    let value = unless_none(value).map(|value| {
        downcast::<T>(value).ok_or_else(|| PyErr::new(&TYPE_ERROR, complaint))
    });
    field.set(value.transpose()?.map(Layout::new_ref));
    Ok(())
}
