//! What built-ins return, and the limit on how large that can be.

use crate::prelude::*;
use crate::values::identity::{Mark, mark};
use crate::values::plain_order::plain_order;
use crate::values::rows::Row;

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
    if let Some(row) = Row::plain(iterable) {
        return check_size(row.count()).map(|_| row.to_vec());
    } else if let Some(items) = crate::values::gathering::plain_contents(iterable) {
        return Ok(items);
    }
    crate::values::range::check_range_size(iterable)?;
    let (iterator, mut items) = (get_iter(iterable)?, Vec::with_capacity(8));
    while let Some(item) = iter_next(&iterator)? {
        items.push(item);
        check_size(items.len())?;
    }
    Ok(items)
}

/// A tuple that CPython would have made empty and then filled in.
pub fn tuple(items: impl AsRef<[Owned]>) -> Owned {
    filled_tuple(borrow_all(items.as_ref()))
}

/// The same, of two objects that it takes over.
#[inline(never)]
pub fn new_pair(first: Owned, second: Owned) -> Owned {
    let new = tuple_from([first, second].into_iter());
    mark(&new, Mark::FilledIn);
    new
}

/// The same, of borrowed objects.
pub fn filled_tuple(items: &[&PyObject]) -> Owned {
    let new = tuple_of(items);
    mark(&new, Mark::FilledIn);
    new
}

/// [`tuple_of`], for a field that holds only tuples.
pub fn new_row(items: &[&PyObject]) -> Owned<PyTupleObject> {
    // SAFETY: it is a tuple.
    unsafe { tuple_of(items).cast() }
}

/// The most items, or characters, that one call of a built-in will make.
pub const MAX_ITEMS: usize = 1 << 24;

/// Refuses a result of more than `MAX_ITEMS` items.
#[inline]
pub fn check_size(size: usize) -> PyResult<usize> {
    if size > MAX_ITEMS { Err(too_many_items()) } else { Ok(size) }
}

#[cold]
fn too_many_items() -> PyErr {
    PyErr::new(&UNSUPPORTED, format!("making more than {MAX_ITEMS} items at once"))
}

/// Whether `a < b`, or whichever comparison it is, counts as true.
pub fn holds(a: &PyObject, op: CompareOp, b: &PyObject) -> PyResult<bool> {
    match plain_order(a, b) {
        Some(order) => Ok(satisfied_by(op, Some(order))),
        None => is_true(&*rich_compare(a, b, op)?),
    }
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
