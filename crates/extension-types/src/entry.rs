//! The one function that `import` looks for.

#![allow(non_snake_case, reason = "CPython chooses the name")]

use std::ptr::null_mut;

use object_header::PyObject;

use crate::support::{
    Py_Version, PyExc_ImportError, PyModuleDef_Init, object_basicsize,
};
use crate::{module::MODULE, support::set_error};

/// Gives CPython the module's definition, or NULL with an `ImportError`.
///
/// # Safety
/// Only CPython's `import` may call this.
#[cfg_attr(feature = "export", unsafe(no_mangle))]
pub unsafe extern "C" fn PyInit_handmade() -> *mut PyObject {
    match check_interpreter() {
        // SAFETY: the definition is laid out as this interpreter expects.
        Some(()) => unsafe { PyModuleDef_Init(&raw mut MODULE) },
        None => null_mut(),
    }
}

fn check_interpreter() -> Option<()> {
    let complaint = if Py_Version < 0x03_0e_00_00 {
        c"handmade needs Python 3.14 or later"
    } else if object_basicsize()? != size_of::<PyObject>() {
        c"handmade needs the default build of Python, not a free-threaded one"
    } else {
        return Some(());
    };
    set_error(PyExc_ImportError, complaint);
    None
}
