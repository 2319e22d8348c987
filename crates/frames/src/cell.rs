//! A variable that more than one function can see.

use cycle_collector::{Field, Owned, PyObject, PyResult, new_instance};

use crate::CELL_TYPE;

/// A box with room for one reference.
#[repr(C)]
pub struct PyCellObject {
    /// The header.
    pub ob_base: PyObject,
    /// The variable's value, or NULL while it has none.
    pub ob_ref: Field,
}

/// `PyCell_New`.
pub fn new_cell(value: Option<Owned>) -> PyResult<Owned<PyCellObject>> {
    let cell = new_instance::<PyCellObject>(&CELL_TYPE)?;
    cell.ob_ref.set(value);
    Ok(cell)
}
