//! The table that `tp_as_number` points to.

use std::ffi::c_void;

use object_header::{PyObject, Trusted};
use type_object::{BinaryFunc, Inquiry, PyTypeObject, Slot, Suite, TernaryFunc};
use type_object::{UnaryFunc, type_of};

/// One slot for each arithmetic operation. It has no header: it is not an object.
#[repr(C)]
#[expect(missing_docs, reason = "the book explains each slot beside the listing")]
pub struct PyNumberMethods {
    pub nb_add: Slot<BinaryFunc>,
    pub nb_subtract: Slot<BinaryFunc>,
    pub nb_multiply: Slot<BinaryFunc>,
    pub nb_remainder: Slot<BinaryFunc>,
    pub nb_divmod: Slot<BinaryFunc>,
    pub nb_power: Slot<TernaryFunc>,
    pub nb_negative: Slot<UnaryFunc>,
    pub nb_positive: Slot<UnaryFunc>,
    pub nb_absolute: Slot<UnaryFunc>,
    pub nb_bool: Slot<Inquiry>,
    pub nb_invert: Slot<UnaryFunc>,
    pub nb_lshift: Slot<BinaryFunc>,
    pub nb_rshift: Slot<BinaryFunc>,
    pub nb_and: Slot<BinaryFunc>,
    pub nb_xor: Slot<BinaryFunc>,
    pub nb_or: Slot<BinaryFunc>,
    pub nb_int: Slot<UnaryFunc>,
    pub nb_reserved: Slot<UnaryFunc>,
    pub nb_float: Slot<UnaryFunc>,
    pub nb_inplace_add: Slot<BinaryFunc>,
    pub nb_inplace_subtract: Slot<BinaryFunc>,
    pub nb_inplace_multiply: Slot<BinaryFunc>,
    pub nb_inplace_remainder: Slot<BinaryFunc>,
    pub nb_inplace_power: Slot<TernaryFunc>,
    pub nb_inplace_lshift: Slot<BinaryFunc>,
    pub nb_inplace_rshift: Slot<BinaryFunc>,
    pub nb_inplace_and: Slot<BinaryFunc>,
    pub nb_inplace_xor: Slot<BinaryFunc>,
    pub nb_inplace_or: Slot<BinaryFunc>,
    pub nb_floor_divide: Slot<BinaryFunc>,
    pub nb_true_divide: Slot<BinaryFunc>,
    pub nb_inplace_floor_divide: Slot<BinaryFunc>,
    pub nb_inplace_true_divide: Slot<BinaryFunc>,
    pub nb_index: Slot<UnaryFunc>,
    pub nb_matrix_multiply: Slot<BinaryFunc>,
    pub nb_inplace_matrix_multiply: Slot<BinaryFunc>,
}

// SAFETY: it holds only slots, and nothing else uses `tp_as_number`.
unsafe impl Suite for PyNumberMethods {
    fn pointer(ty: &PyTypeObject) -> &Trusted<*const c_void> {
        &ty.tp_as_number
    }
}

/// Reads one number slot of an object's type. No suite counts as an empty slot.
pub fn number_slot<F: Copy>(
    obj: &PyObject,
    pick: impl FnOnce(&PyNumberMethods) -> &Slot<F>,
) -> Option<F> {
    let suite = PyNumberMethods::of(type_of(obj))?;
    pick(suite).get()
}
