//! Operations with one operand, where there is only one slot to ask.

use object_header::PyObject;
use type_object::{PyResult, TYPE_ERROR, UnaryFunc, raise, type_of};

use crate::number_slot;

/// `-obj`.
pub fn negative(obj: &PyObject) -> PyResult {
    unary_op("unary -", number_slot(obj, |nb| &nb.nb_negative), obj)
}

/// `+obj`.
pub fn positive(obj: &PyObject) -> PyResult {
    unary_op("unary +", number_slot(obj, |nb| &nb.nb_positive), obj)
}

/// `~obj`.
pub fn invert(obj: &PyObject) -> PyResult {
    unary_op("unary ~", number_slot(obj, |nb| &nb.nb_invert), obj)
}

/// `abs(obj)`.
pub fn absolute(obj: &PyObject) -> PyResult {
    unary_op("abs()", number_slot(obj, |nb| &nb.nb_absolute), obj)
}

fn unary_op(name: &str, slot: Option<UnaryFunc>, obj: &PyObject) -> PyResult {
    match slot {
        Some(slot) => slot(obj),
        None => raise!(TYPE_ERROR, "bad operand type for {name}: '{}'", type_of(obj)),
    }
}

/// What `nb_bool` says, if the type has one. Chapter 4 supplies the rest of
/// `bool(obj)`.
pub fn number_truth(obj: &PyObject) -> PyResult<Option<bool>> {
    number_slot(obj, |nb| &nb.nb_bool).map(|nb_bool| nb_bool(obj)).transpose()
}
