//! The description from which CPython makes the type. The structs are from `object.h`.

use std::ffi::{c_char, c_int, c_uint, c_void};
use std::ptr::null;

use type_object::flags::{BASETYPE, HAVE_GC, IMMUTABLETYPE};

use crate::collector::{amount_clear, amount_dealloc, amount_traverse};
use crate::support::{amount_repr, numbers as id};
use crate::{Amount, add::amount_add, amount::amount_new, getset::GETSETS};

/// One field of a type, named by number, and what to put in it.
#[repr(C)]
pub struct PyType_Slot {
    /// Which field, such as [`Py_nb_add`](crate::Py_nb_add). Zero ends the list.
    pub slot: c_int,
    /// A function or a table.
    pub pfunc: *const c_void,
}

/// All that CPython needs to know to make a type.
#[repr(C)]
pub struct PyType_Spec {
    /// The module's name, a dot, and the type's.
    pub name: *const c_char,
    /// For `tp_basicsize`.
    pub basicsize: c_int,
    /// For `tp_itemsize`.
    pub itemsize: c_int,
    /// For `tp_flags`.
    pub flags: c_uint,
    /// The first of the slots.
    pub slots: *const PyType_Slot,
}

const SLOTS: &[PyType_Slot] = &[
    PyType_Slot { slot: id::Py_tp_new, pfunc: amount_new as _ },
    PyType_Slot { slot: id::Py_tp_repr, pfunc: amount_repr as _ },
    PyType_Slot { slot: id::Py_nb_add, pfunc: amount_add as _ },
    PyType_Slot { slot: id::Py_tp_getset, pfunc: GETSETS.as_ptr() as _ },
    PyType_Slot { slot: id::Py_tp_traverse, pfunc: amount_traverse as _ },
    PyType_Slot { slot: id::Py_tp_clear, pfunc: amount_clear as _ },
    PyType_Slot { slot: id::Py_tp_dealloc, pfunc: amount_dealloc as _ },
    PyType_Slot { slot: 0, pfunc: null() },
];

pub(crate) const SPEC: PyType_Spec = PyType_Spec {
    name: c"handmade.Amount".as_ptr(),
    basicsize: size_of::<Amount>() as c_int,
    itemsize: 0,
    flags: (BASETYPE | HAVE_GC | IMMUTABLETYPE) as c_uint,
    slots: SLOTS.as_ptr(),
};
