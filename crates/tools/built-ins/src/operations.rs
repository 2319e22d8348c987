//! The model's operations as compiled code and the built-ins call them: each tries a
//! short cut first, or finishes what the model leaves to an interpreter.
//!
//! None is inlined. With hundreds of callers that would cost the page a larger download.

use weak_references::{self as model, Args, CompareOp, Op, Owned, PyObject, PyResult};
use weak_references::{
    boolean, quick_arithmetic, quick_comparison, quick_int, quick_item, quick_store,
};

use crate::values::descriptors::as_if_bound;

#[inline(never)]
pub fn int(value: i64) -> Owned {
    quick_int(value)
}

#[inline(never)]
pub fn call(callable: &PyObject, positional: &[&PyObject]) -> PyResult {
    call_with(callable, Args { positional, keywords: &[] })
}

#[inline(never)]
pub fn call_with(callable: &PyObject, args: Args) -> PyResult {
    model::call_with(callable, args).map_err(|error| as_if_bound(error, callable))
}

#[inline(never)]
pub fn binary_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    quick_arithmetic(op, a, b).map_or_else(|| model::binary_op(op, a, b), Ok)
}

#[inline(never)]
pub fn rich_compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let answer = quick_comparison(a, b, op).map(boolean);
    answer.map_or_else(|| model::rich_compare(a, b, op), Ok)
}

#[inline(never)]
pub fn get_item(obj: &PyObject, key: &PyObject) -> PyResult {
    quick_item(obj, key).map_or_else(|| model::get_item(obj, key), Ok)
}

#[inline(never)]
pub fn set_item(obj: &PyObject, key: &PyObject, value: &PyObject) -> PyResult<()> {
    quick_store(obj, key, value)
        .map_or_else(|| model::set_item(obj, key, value), |_| Ok(()))
}
