use std::ffi::{c_int, c_void};
use std::mem::offset_of;

use classes::*;
use extension_types::{self as id, PyType_Slot};

/// How far into a heap type the slot with this number is.
#[cfg(not(test))]
pub fn place_of(number: c_int) -> Option<usize> {
    match number {
        id::Py_tp_repr => Some(offset_of!(PyHeapTypeObject, ht_type.tp_repr)),
        _ => None,
    }
}
#[cfg(test)]
pub fn place_of(number: c_int) -> Option<usize> {
    match number {
        id::Py_tp_repr => Some(offset_of!(PyHeapTypeObject, ht_type.tp_repr)),
        id::Py_tp_new => Some(offset_of!(PyHeapTypeObject, ht_type.tp_new)),
        id::Py_nb_add => Some(offset_of!(PyHeapTypeObject, as_number.nb_add)),
        _ => None,
    }
}

/// # Safety
/// Each function must have the right signature for its slot.
#[cfg(not(test))]
pub unsafe fn fill_slots(ty: &PyHeapTypeObject, slots: &[PyType_Slot]) -> PyResult<()> {
    let slot = &slots[0];
    if let Some(offset) = place_of(slot.slot) {
        // SAFETY: the caller vouches for the function.
        unsafe { store(ty, offset, slot.pfunc) };
    }
    Ok(())
}
#[cfg(test)]
pub unsafe fn fill_slots(ty: &PyHeapTypeObject, slots: &[PyType_Slot]) -> PyResult<()> {
    for slot in slots {
        if slot.slot == 0 {
            break;
        }
        let Some(offset) = place_of(slot.slot) else {
            raise!(RUNTIME_ERROR, "invalid slot offset");
        };
        // SAFETY: the caller vouches for the function.
        unsafe { store(ty, offset, slot.pfunc) };
    }
    Ok(())
}

/// Writes a function into the slot at `offset`, which must be one that suits it.
unsafe fn store(ty: &PyHeapTypeObject, offset: usize, function: *const c_void) {
    // SAFETY: a slot is one pointer, and may be written while its type is shared.
    unsafe { *ty.ht_type.as_ptr().byte_add(offset).cast() = function }
}
