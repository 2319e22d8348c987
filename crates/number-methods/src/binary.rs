//! Choosing whose slot handles `a + b` and `a += b`.

use object_header::{Owned, PyObject, trace};
use type_object::{PyResult, Suite, type_of};

use crate::support::{unsupported_inplace, unsupported_operands};
use crate::{Op, PyNumberMethods, answered, number_slot};

/// `PyNumber_Add` and its siblings: `a + b`, `a - b` and so on.
///
/// ```
/// use number_methods::*;
///
/// run(|| {
///     assert_eq!(repr(&*binary_op(Op::FloorDivide, &int(-7), &int(2))?)?, "-4");
///     assert!(error_of(binary_op(Op::Add, &int(1), &NONE)).matches(&TYPE_ERROR));
///     Ok(())
/// });
/// ```
pub fn binary_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    match binary_op1(op, a, b)? {
        Some(result) => Ok(result),
        None => Err(unsupported_operands(op.symbol(), a, b)),
    }
}

/// Offers the operation to both operands' types. `None` means that both declined.
pub fn binary_op1(op: Op, a: &PyObject, b: &PyObject) -> PyResult<Option<Owned>> {
    let left = number_slot(a, |nb| op.slot(nb));
    let right = number_slot(b, |nb| op.slot(nb));
    for (operand, slot) in order_of_asking((a, left), (b, right)) {
        let Some(slot) = slot else { continue };
        trace!("Try the `{}` slot of `{}`.", op.symbol(), type_of(operand));
        if let Some(result) = answered(slot(a, b)?) {
            return Ok(Some(result));
        }
    }
    Ok(None)
}

/// An operand, and its type's slot for the operation.
pub(crate) type Candidate<'a, F> = (&'a PyObject, Option<F>);

/// Left, then right. But no function is asked twice, and a subclass goes first.
pub(crate) fn order_of_asking<'a, F: PartialEq>(
    (a, left): Candidate<'a, F>,
    (b, right): Candidate<'a, F>,
) -> [Candidate<'a, F>; 2] {
    if left == right {
        [(a, left), (b, None)]
    } else if right.is_some() && type_of(b).is_subtype(type_of(a)) {
        trace!("The right operand's type is a subclass, so it goes first.");
        [(b, right), (a, left)]
    } else {
        [(a, left), (b, right)]
    }
}

/// `PyNumber_InPlaceAdd` and its siblings: the value that `a += b` stores back in `a`.
///
/// ```
/// use number_methods::*;
///
/// run(|| {
///     let before = int(1000);
///     let after = inplace_op(Op::Add, &before, &int(1))?;
///     assert_eq!([repr(&before)?, repr(&after)?], ["1000", "1001"]);
///     Ok(())
/// });
/// ```
pub fn inplace_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    binary_iop1(op, a, b)?.ok_or_else(|| unsupported_inplace(op, a, b))
}

/// Lets `a` change itself, and otherwise falls back on the ordinary operator.
pub fn binary_iop1(op: Op, a: &PyObject, b: &PyObject) -> PyResult<Option<Owned>> {
    let suite = PyNumberMethods::of(type_of(a));
    if let Some(slot) = suite.and_then(|nb| op.inplace_slot(nb)?.get()) {
        trace!("Try the `{}=` slot of `{}`.", op.symbol(), type_of(a));
        if let Some(result) = answered(slot(a, b)?) {
            return Ok(Some(result));
        }
    }
    binary_op1(op, a, b)
}
