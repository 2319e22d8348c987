//! The model's operations as compiled code and the built-ins call them: each tries a
//! short cut first, or finishes what the model leaves to an interpreter.
//!
//! None is inlined. With hundreds of callers that would cost the page a larger download.

use weak_references::{self as model, Args, CompareOp, Op, Owned, PyObject, PyResult};
use weak_references::{
    PyFloatObject, PyLongObject, PyUnicodeObject, Room, downcast_exact,
};
use weak_references::{
    boolean, quick_arithmetic, quick_comparison, quick_int, quick_item, quick_store,
};
use weak_references::{free, is_specialising, satisfied_by};

use crate::values::descriptors::as_if_bound;

/// An `int`.
#[inline(never)]
pub fn int(value: i64) -> Owned {
    quick_int(value)
}

/// Calls with positional arguments alone.
#[inline(never)]
pub fn call(callable: &PyObject, positional: &[&PyObject]) -> PyResult {
    call_with(callable, Args { positional, keywords: &[] })
}

/// Calls with positional and keyword arguments.
#[inline(never)]
pub fn call_with(callable: &PyObject, args: Args) -> PyResult {
    if let ([argument], []) = (args.positional, args.keywords)
        && let Some(made) =
            crate::values::constructors::plain_construct(callable, argument)
    {
        return made;
    }
    model::call_with(callable, args).map_err(|error| as_if_bound(error, callable, args))
}

/// `a + b`, or another operator.
#[inline(never)]
pub fn binary_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    quick_arithmetic(op, a, b)
        .or_else(|| crate::long_arithmetic(op, a, b))
        .or_else(|| crate::values::rows::row_arithmetic(op, a, b))
        .map_or_else(|| model::binary_op(op, a, b), Ok)
}

/// `a < b` and the rest, if both are plain numbers or both plain strings.
#[inline(always)]
pub fn plain_comparison(a: &PyObject, b: &PyObject, op: CompareOp) -> Option<bool> {
    quick_comparison(a, b, op).or_else(|| {
        let text = |obj| downcast_exact(obj).map(PyUnicodeObject::as_str);
        let order = text(a).filter(|_| is_specialising())?.cmp(text(b)?);
        Some(satisfied_by(op, Some(order)))
    })
}

/// `a < b`, or another comparison.
#[inline(never)]
pub fn rich_compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let answer = plain_comparison(a, b, op).map(boolean);
    answer.map_or_else(|| model::rich_compare(a, b, op), Ok)
}

/// Lets go of a reference. If that is the end of a plain number, it is freed on the spot.
#[inline(always)]
pub fn quick_drop(value: Owned) {
    if value.ob_refcnt.get() == 1 { drop_last(value) } else { drop(value) }
}

#[inline(never)]
fn drop_last(value: Owned) {
    let is_one_digit = |n: &PyLongObject| n.digits().len() == 1;
    let room = |size| Room { before: 0, size };
    // SAFETY: nothing else refers to it, it owns nothing, and it was given just this room.
    unsafe {
        if !is_specialising() {
            drop(value);
        } else if downcast_exact::<PyFloatObject>(&value).is_some() {
            free(value.into_raw().as_ptr(), room(size_of::<PyFloatObject>()));
        } else if downcast_exact(&value).is_some_and(is_one_digit) {
            free(value.into_raw().as_ptr(), room(size_of::<PyLongObject>() + 4));
        }
    }
}

/// `obj[key]`.
#[inline(never)]
pub fn get_item(obj: &PyObject, key: &PyObject) -> PyResult {
    match quick_item(obj, key) {
        Some(item) => Ok(item),
        // With a `__class_getitem__` on `type`, every class would have one.
        None if obj.is(model::TYPE_TYPE) => {
            crate::values::generic_alias::new_alias(obj, key)
        }
        None => model::get_item(obj, key),
    }
}

/// `obj[key] = value`.
#[inline(never)]
pub fn set_item(obj: &PyObject, key: &PyObject, value: &PyObject) -> PyResult<()> {
    quick_store(obj, key, value)
        .map_or_else(|| model::set_item(obj, key, value), |_| Ok(()))
}
