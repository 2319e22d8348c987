//! A variable that more than one function can see, and the one that `super()` reads.

use attributes::{blank, or_none};
use classes::set_own_attribute;
use containers::{PyTupleObject, intern};
use object_header::{Field, Layout, Owned, PyObject};
use type_object::{PyResult, PyTypeObject, TYPE_ERROR, cast, downcast};
use type_object::{flags, new_instance, raise, repr, type_of};

use crate::{CELL_TYPE, Frame, StackRef, VariableKind, no_super};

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

impl Frame {
    /// Makes a cell for each variable that an inner function uses, and brings in the cells
    /// that this function was given when it was made.
    pub fn add_cells(&self) -> PyResult<()> {
        let mut taken = 0;
        for (variable, place) in self.code.variables.iter().zip(&self.localsplus) {
            let cell = match variable.kind {
                VariableKind::Local => continue,
                VariableKind::Cell => {
                    new_cell(place.take().map(StackRef::into_owned))?.into_object()
                }
                VariableKind::Free => {
                    let closure = or_none(&self.function.base.func_closure);
                    let cells = cast::<PyTupleObject>(&closure)?.items();
                    taken += 1;
                    cells.get(taken - 1).ok_or_else(blank)?.clone()
                }
            };
            place.set(Some(StackRef::new(cell)));
        }
        Ok(())
    }
}

/// The readying step that puts a new class in the cell which its methods share.
pub(crate) fn fill_class_cell(class: &PyTypeObject) -> PyResult<()> {
    if class.has(flags::HEAPTYPE)
        && let Some(given) = set_own_attribute(class, intern("__classcell__"), None)?
    {
        let Some(cell) = downcast::<PyCellObject>(&given) else {
            let kind = repr(type_of(&given))?;
            raise!(TYPE_ERROR, "__classcell__ must be a nonlocal cell, not {kind}");
        };
        cell.ob_ref.set(class.as_object().new_ref());
    }
    Ok(())
}

/// `super_init_without_args`: the class in that cell, and the method's first argument.
pub fn super_arguments(frame: &Frame) -> PyResult<[Owned; 2]> {
    if frame.code.parameters.positional == 0 {
        return Err(no_super("no arguments"));
    }
    let instance = frame.value_of(0).ok_or_else(|| no_super("arg[0] deleted"))?;
    let found = frame.code.variables.iter().rposition(|variable| {
        variable.kind == VariableKind::Free && variable.name.as_str() == "__class__"
    });
    let cell = found.ok_or_else(|| no_super("__class__ cell not found"))?;
    let class = frame.value_of(cell).ok_or_else(|| no_super("empty __class__ cell"))?;
    if downcast::<PyTypeObject>(&class).is_none() {
        return Err(no_super(format!("__class__ is not a type ({})", type_of(&class))));
    }
    Ok([class, instance])
}
