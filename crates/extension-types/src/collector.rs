//! Showing an amount to the collector, and taking one apart.

use std::ffi::{c_int, c_void};

use object_header::PyObject;

use crate::support::{PyObject_GC_UnTrack, tp_free_of};
use crate::{Amount, handle::Py_DecRef};

/// `visitproc`. Anything but zero means "stop, and return this".
pub(crate) type VisitProc = unsafe extern "C" fn(*mut PyObject, *mut c_void) -> c_int;

/// `tp_traverse`.
pub(crate) unsafe extern "C" fn amount_traverse(
    amount: &Amount,
    visit: VisitProc,
    arg: *mut c_void,
) -> c_int {
    let ty = amount.ob_base.type_head();
    // SAFETY: the amount owns both references, and `arg` came with `visit`.
    unsafe {
        match amount.unit.visit(visit, arg) {
            0 => visit(ty.as_ptr(), arg),
            stop => stop,
        }
    }
}

/// `tp_clear`.
pub(crate) extern "C" fn amount_clear(amount: &Amount) -> c_int {
    amount.unit.set(None);
    0
}

/// `tp_dealloc`.
pub(crate) unsafe extern "C" fn amount_dealloc(obj: *mut PyObject) {
    // SAFETY: `obj` is an amount that nobody refers to, and it owns its type.
    unsafe {
        let ty = (*obj).type_head().as_ptr();
        PyObject_GC_UnTrack(obj);
        amount_clear(&*obj.cast());
        tp_free_of(ty)(obj);
        Py_DecRef(ty);
    }
}
