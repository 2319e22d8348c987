//! The tables that `tp_as_sequence` and `tp_as_mapping` point to.

use std::ffi::c_void;

use object_header::{PyObject, Trusted};
use type_object::{BinaryFunc, PyResult, PyTypeObject, SetFunc, Slot, Suite, type_of};

/// How many items there are.
pub type LenFunc = fn(&PyObject) -> PyResult<usize>;
/// An object and a machine integer: a position, or a number of repeats.
pub type SizeArgFunc = fn(&PyObject, isize) -> PyResult;
/// Stores a value at a position or, given none, deletes.
pub type SizeSetFunc = fn(&PyObject, isize, Option<&PyObject>) -> PyResult<()>;
/// Whether the first object holds the second.
pub type ContainsFunc = fn(&PyObject, &PyObject) -> PyResult<bool>;

/// Slots for a container whose items are found by position.
#[repr(C)]
#[expect(missing_docs, reason = "the book explains each slot beside the listing")]
pub struct PySequenceMethods {
    pub sq_length: Slot<LenFunc>,
    pub sq_concat: Slot<BinaryFunc>,
    pub sq_repeat: Slot<SizeArgFunc>,
    pub sq_item: Slot<SizeArgFunc>,
    pub was_sq_slice: Slot<fn()>,
    pub sq_ass_item: Slot<SizeSetFunc>,
    pub was_sq_ass_slice: Slot<fn()>,
    pub sq_contains: Slot<ContainsFunc>,
    pub sq_inplace_concat: Slot<BinaryFunc>,
    pub sq_inplace_repeat: Slot<SizeArgFunc>,
}

/// Slots for a container whose items are found by any object.
#[repr(C)]
#[expect(missing_docs, reason = "the book explains each slot beside the listing")]
pub struct PyMappingMethods {
    pub mp_length: Slot<LenFunc>,
    pub mp_subscript: Slot<BinaryFunc>,
    pub mp_ass_subscript: Slot<SetFunc>,
}

// SAFETY: it holds only slots, and nothing else uses `tp_as_sequence`.
unsafe impl Suite for PySequenceMethods {
    fn pointer(ty: &PyTypeObject) -> &Trusted<*const c_void> {
        &ty.tp_as_sequence
    }
}

// SAFETY: it holds only slots, and nothing else uses `tp_as_mapping`.
unsafe impl Suite for PyMappingMethods {
    fn pointer(ty: &PyTypeObject) -> &Trusted<*const c_void> {
        &ty.tp_as_mapping
    }
}

/// Reads one sequence slot of an object's type.
pub fn sequence_slot<F: Copy>(
    obj: &PyObject,
    pick: fn(&PySequenceMethods) -> &Slot<F>,
) -> Option<F> {
    pick(PySequenceMethods::of(type_of(obj))?).get()
}

/// Reads one mapping slot of an object's type.
pub fn mapping_slot<F: Copy>(
    obj: &PyObject,
    pick: fn(&PyMappingMethods) -> &Slot<F>,
) -> Option<F> {
    pick(PyMappingMethods::of(type_of(obj))?).get()
}
