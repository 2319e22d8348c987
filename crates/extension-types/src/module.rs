//! The description from which CPython makes the module.

use std::ptr::null;

use crate::state::{State, module_clear, module_exec, module_free, module_traverse};
use crate::support::{MODULE_HEAD, PyModuleDef, PyModuleDef_Slot, numbers as id};

const MODULE_SLOTS: &[PyModuleDef_Slot] = &[
    PyModuleDef_Slot { slot: id::Py_mod_exec, value: module_exec as _ },
    PyModuleDef_Slot {
        slot: id::Py_mod_multiple_interpreters,
        value: id::Py_MOD_PER_INTERPRETER_GIL_SUPPORTED as _,
    },
    PyModuleDef_Slot { slot: 0, value: null() },
];

pub(crate) static mut MODULE: PyModuleDef = PyModuleDef {
    m_base: MODULE_HEAD,
    m_name: c"handmade".as_ptr(),
    m_doc: c"Numbers with units, built by hand.".as_ptr(),
    m_size: size_of::<State>() as isize,
    m_methods: null(),
    m_slots: MODULE_SLOTS.as_ptr(),
    m_traverse: module_traverse as _,
    m_clear: module_clear as _,
    m_free: module_free as _,
};
