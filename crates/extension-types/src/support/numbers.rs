//! Numbers that the stable ABI fixes for good, under their names in CPython's headers.

#![expect(non_upper_case_globals, reason = "these are CPython's names")]
#![expect(missing_docs, reason = "a slot's number is named after the slot")]

use std::ffi::{c_int, c_uint};

pub const Py_nb_add: c_int = 7;
pub const Py_tp_clear: c_int = 51;
pub const Py_tp_dealloc: c_int = 52;
pub const Py_tp_new: c_int = 65;
pub const Py_tp_repr: c_int = 66;
pub const Py_tp_traverse: c_int = 71;
pub const Py_tp_getset: c_int = 73;
pub const Py_tp_free: c_int = 74;

pub const Py_mod_exec: c_int = 2;
pub const Py_mod_multiple_interpreters: c_int = 3;
/// The module can be imported by interpreters that each have a GIL of their own.
pub const Py_MOD_PER_INTERPRETER_GIL_SUPPORTED: usize = 2;

/// Asks `Py_GetConstant` for `None`.
pub const Py_CONSTANT_NONE: c_uint = 0;
/// Asks `Py_GetConstant` for `NotImplemented`.
pub const Py_CONSTANT_NOT_IMPLEMENTED: c_uint = 4;
/// Asks a comparison for `==`.
pub const Py_EQ: c_int = 2;
