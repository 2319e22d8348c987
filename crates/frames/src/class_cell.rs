//! How `super()` with no arguments finds a class and an instance.

use cycle_collector::{
    Layout, Owned, PyResult, PyTypeObject, RUNTIME_ERROR, TYPE_ERROR,
};
use cycle_collector::{
    downcast, flags, intern, raise, repr, set_own_attribute, type_of,
};

use crate::{Frame, PyCellObject, VariableKind};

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
        raise!(RUNTIME_ERROR, "super(): no arguments");
    }
    let Some(instance) = frame.value_of(0) else {
        raise!(RUNTIME_ERROR, "super(): arg[0] deleted");
    };
    let Some(cell) = frame.code.variables.iter().rposition(|variable| {
        variable.kind == VariableKind::Free && variable.name.as_str() == "__class__"
    }) else {
        raise!(RUNTIME_ERROR, "super(): __class__ cell not found");
    };
    let Some(class) = frame.value_of(cell) else {
        raise!(RUNTIME_ERROR, "super(): empty __class__ cell");
    };
    if downcast::<PyTypeObject>(&class).is_none() {
        raise!(RUNTIME_ERROR, "super(): __class__ is not a type ({})", type_of(&class));
    }
    Ok([class, instance])
}
