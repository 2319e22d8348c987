//! The entry points for operators and brackets. Each tries a short cut, and then the
//! function of the same name that handles every case.

use crate::*;

/// `a + b`, `a * b` and so on.
///
/// ```
/// use containers::*;
///
/// run(|| {
///     let twice = binary_op(Op::Multiply, &int(2), &string("ab"))?;
///     assert_eq!(as_str(&twice), Some("abab"));
///     Ok(())
/// });
/// ```
#[inline(always)]
pub fn binary_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    match quick_arithmetic(op, a, b) {
        Some(result) => Ok(result),
        None => fallbacks::binary_op(op, a, b),
    }
}

/// The value that `a += b`, `a *= b` and so on store back in `a`.
#[inline(always)]
pub fn inplace_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    match quick_arithmetic(op, a, b) {
        Some(result) => Ok(result),
        None => fallbacks::inplace_op(op, a, b),
    }
}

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
#[inline(always)]
pub fn rich_compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    match quick_comparison(a, b, op) {
        Some(answer) => Ok(boolean(answer)),
        None => compare::rich_compare(a, b, op),
    }
}

/// `PyObject_GetItem`: `obj[key]`.
///
/// ```
/// use containers::*;
///
/// run(|| {
///     let error = error_of(get_item(&int(5), &int(6)));
///     assert_eq!(error.message(), "'int' object is not subscriptable");
///     Ok(())
/// });
/// ```
#[inline(always)]
pub fn get_item(obj: &PyObject, key: &PyObject) -> PyResult {
    quick_item(obj, key).map_or_else(|| subscript::get_item(obj, key), Ok)
}

/// An item of a plain list, tuple or dictionary, given a plain key.
#[inline(always)]
pub fn quick_item(obj: &PyObject, key: &PyObject) -> Option<Owned> {
    if is_tracing() {
        None
    } else if let Some(list) = downcast_exact::<PyListObject>(obj) {
        item_of(list, key)
    } else if let Some(dict) = downcast_exact::<PyDictObject>(obj) {
        match downcast_exact(key) {
            Some(text) => dict.get_by_address(text),
            None => dict.get_by_number(small_value(key)?),
        }
    } else {
        item_of(downcast_exact::<PyTupleObject>(obj)?, key)
    }
}

#[inline(always)]
fn item_of(items: &impl Items, key: &PyObject) -> Option<Owned> {
    items.item(from_end(small_value(key)? as isize, items.count()) as usize)
}
