//! The attributes `value` and `unit`. `PyGetSetDef` is from `descrobject.h`.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::null;

use object_header::PyObject;

use crate::support::{Py_NewRef, PyExc_AttributeError, PyFloat_FromDouble};
use crate::{Amount, Ref, support::none, support::set_error};

/// A row of `tp_getset`, as C has it.
#[repr(C)]
pub struct PyGetSetDef {
    /// The attribute's name, or NULL in the row that ends the table.
    pub name: *const c_char,
    /// Reads it.
    pub get: *const c_void,
    /// Writes or deletes it. NULL makes it read-only.
    pub set: *const c_void,
    /// Its docstring, or NULL.
    pub doc: *const c_char,
    /// Passed to both functions, so that several rows can share them.
    pub closure: *const c_void,
}

const fn row(
    name: &'static CStr,
    get: *const c_void,
    set: *const c_void,
) -> PyGetSetDef {
    PyGetSetDef { name: name.as_ptr(), get, set, ..END }
}

const END: PyGetSetDef = PyGetSetDef {
    name: null(),
    get: null(),
    set: null(),
    doc: null(),
    closure: null(),
};

pub(crate) const GETSETS: &[PyGetSetDef] = &[
    row(c"value", get_value as _, null()),
    row(c"unit", get_unit as _, set_unit as _),
    END,
];

extern "C" fn get_value(amount: &Amount, _closure: *const c_void) -> Option<Ref> {
    PyFloat_FromDouble(amount.value.get())
}

extern "C" fn get_unit(amount: &Amount, _closure: *const c_void) -> Option<Ref> {
    Some(amount.unit())
}

extern "C" fn set_unit(
    amount: &Amount,
    unit: Option<&PyObject>,
    _closure: *const c_void,
) -> c_int {
    let Some(unit) = unit else {
        set_error(PyExc_AttributeError, c"an amount must have a unit");
        return -1;
    };
    amount.unit.set(Some(Py_NewRef(unit)));
    0
}

impl Amount {
    pub(crate) fn unit(&self) -> Ref {
        self.unit.get().unwrap_or_else(none)
    }
}
