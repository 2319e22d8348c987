//! Choosing whose `tp_richcompare` answers `a < b`, and whether the answer is true.

use number_methods::{answered, boolean, not_implemented, number_truth};
use object_header::{PyObject, trace};
use type_object::{CompareOp, PyResult, recursing, type_of};

use crate::support::{symbol, unordered};
use crate::{mapping_slot, sequence_slot};

/// `PyObject_RichCompare`: `a < b`, `a == b` and so on. The result can be any object.
///
/// ```
/// use containers::*;
///
/// run(|| {
///     let less = rich_compare(&int(1), &float(2.5), CompareOp::Lt)?;
///     assert!(is_true(&less)?);
///     Ok(())
/// });
/// ```
pub fn rich_compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let mut attempts = [(a, b, op), (b, a, mirrored(op))];
    if !type_of(b).is(type_of(a)) && type_of(b).is_subtype(type_of(a)) {
        attempts.reverse();
    }
    for (this, other, op) in attempts {
        let Some(slot) = type_of(this).tp_richcompare.get() else { continue };
        trace!("Ask `{}` about `{}`.", type_of(this), symbol(op));
        if let Some(result) = answered(recursing(|| slot(this, other, op))?) {
            return Ok(result);
        }
    }
    match op {
        CompareOp::Eq => Ok(boolean(a.is(b))),
        CompareOp::Ne => Ok(boolean(!a.is(b))),
        _ => unordered(op, type_of(a), type_of(b)),
    }
}

/// Equality as a container tests it: an object is taken to equal itself, unasked.
pub fn same_or_equal(a: &PyObject, b: &PyObject) -> PyResult<bool> {
    Ok(a.is(b) || is_true(&*rich_compare(a, b, CompareOp::Eq)?)?)
}

/// The same question with the operands swapped, for `<`, `<=`, `==`, `!=`, `>` and `>=`.
fn mirrored(op: CompareOp) -> CompareOp {
    use CompareOp::{Eq, Ge, Gt, Le, Lt, Ne};
    [Gt, Ge, Eq, Ne, Lt, Le][op as usize]
}

/// An object equals itself, and `!=` is the opposite of whatever its type says of `==`.
pub fn object_richcompare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    match (op, type_of(a).tp_richcompare.get()) {
        (CompareOp::Eq, _) if a.is(b) => Ok(boolean(true)),
        (CompareOp::Ne, Some(slot)) => match answered(slot(a, b, CompareOp::Eq)?) {
            Some(equal) => Ok(boolean(!is_true(&equal)?)),
            None => not_implemented(),
        },
        _ => not_implemented(),
    }
}

/// `PyObject_IsTrue`: `nb_bool` decides, or else a length does, or else it is true.
pub fn is_true(obj: &PyObject) -> PyResult<bool> {
    if let Some(answer) = number_truth(obj)? {
        return Ok(answer);
    }
    let slot = mapping_slot(obj, |mp| &mp.mp_length);
    match slot.or(sequence_slot(obj, |sq| &sq.sq_length)) {
        Some(length) => Ok(length(obj)? > 0),
        None => Ok(true),
    }
}
