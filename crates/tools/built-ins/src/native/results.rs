//! What built-ins return, and the limit on how large that can be.

use crate::prelude::*;

/// A string that is the same object every time, as CPython's own names are.
pub fn name_object(name: &str) -> Owned {
    intern(name).as_object().new_ref()
}

/// A length or a position, as an `int`.
pub fn count(n: usize) -> Owned {
    int(n as i64)
}

/// Everything that an iterable gives.
pub fn all_items(iterable: &PyObject) -> PyResult<Vec<Owned>> {
    bounded_items(iterable).map(crate::values::sizes::unsure)
}

/// The same, for items that are not going into a list.
pub fn bounded_items(iterable: &PyObject) -> PyResult<Vec<Owned>> {
    crate::values::range::check_range_size(iterable)?;
    let items: Vec<_> =
        iterate(iterable)?.take(MAX_ITEMS + 1).collect::<PyResult<_>>()?;
    check_size(items.len())?;
    Ok(items)
}

/// The most items, or characters, that one call of a built-in will make.
pub const MAX_ITEMS: usize = 1 << 24;

/// Refuses a result of more than `MAX_ITEMS` items.
pub fn check_size(size: usize) -> PyResult<usize> {
    if size > MAX_ITEMS {
        unsupported!("making more than {MAX_ITEMS} items at once");
    }
    Ok(size)
}

/// Whether `a < b`, or whichever comparison it is, counts as true.
pub fn holds(a: &PyObject, op: CompareOp, b: &PyObject) -> PyResult<bool> {
    is_true(&*rich_compare(a, b, op)?)
}

/// A `tp_richcompare` for a type that has only `==` and `!=`.
pub fn equality(
    op: CompareOp,
    equal: impl FnOnce() -> PyResult<Option<bool>>,
) -> PyResult {
    if !matches!(op, CompareOp::Eq | CompareOp::Ne) {
        return not_implemented();
    }
    equal()?.map_or_else(not_implemented, |equal| {
        Ok(boolean(equal == (op == CompareOp::Eq)))
    })
}
