//! The structs of `moduleobject.h`.

use std::ffi::{c_char, c_int, c_void};
use std::ptr::null;

use object_header::PyObject;

/// The start of a module's definition, which is an object. CPython fills it in.
#[repr(C)]
#[expect(missing_docs, reason = "only CPython uses the fields")]
pub struct PyModuleDef_Base {
    pub ob_base: PyObject,
    pub m_init: *const c_void,
    pub m_index: isize,
    pub m_copy: *const PyObject,
}

/// `PyModuleDef_HEAD_INIT`.
#[expect(clippy::declare_interior_mutable_const, reason = "it only starts a static")]
pub(crate) const MODULE_HEAD: PyModuleDef_Base = PyModuleDef_Base {
    // SAFETY: it goes in a static, whose type `PyModuleDef_Init` sets before any use.
    ob_base: unsafe { PyObject::immortal(null()) },
    m_init: null(),
    m_index: 0,
    m_copy: null(),
};

/// One step or setting of a module, named by number.
#[repr(C)]
pub struct PyModuleDef_Slot {
    /// Which, such as [`Py_mod_exec`](crate::Py_mod_exec). Zero ends the list.
    pub slot: c_int,
    /// A function, or a small number in a pointer's place.
    pub value: *const c_void,
}

/// All that CPython needs to know to make a module.
#[repr(C)]
pub struct PyModuleDef {
    /// The header.
    pub m_base: PyModuleDef_Base,
    /// The module's name.
    pub m_name: *const c_char,
    /// Its docstring.
    pub m_doc: *const c_char,
    /// How many bytes of state each copy needs.
    pub m_size: isize,
    /// A table of functions, or NULL.
    pub m_methods: *const c_void,
    /// The first of the slots.
    pub m_slots: *const PyModuleDef_Slot,
    /// Shows the collector the references in the state.
    pub m_traverse: *const c_void,
    /// Drops them, to break a cycle.
    pub m_clear: *const c_void,
    /// Drops them, when the module is freed.
    pub m_free: *const c_void,
}
