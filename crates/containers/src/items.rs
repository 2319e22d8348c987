//! What tuples and lists have in common: a row of references.

use std::cell::RefCell;

use crate::*;

/// The most items, or bytes of text, that `+` or `*` will make.
pub const MAX_LENGTH: usize = 1 << 28;

/// A built-in sequence. Comparing or printing an item can run any code, and that code
/// can change a list, so items are fetched one at a time and owned while in use.
pub(crate) trait Items: Layout {
    const NAME: &str;
    fn count(&self) -> usize;
    fn item(&self, i: usize) -> Option<Owned>;
    fn from_items(items: Vec<Owned>) -> Owned;

    fn each(&self) -> impl Iterator<Item = Owned> {
        (0..).map_while(|i| self.item(i))
    }
}

pub(crate) fn fill_item_slots<T: Items>(ty: &PyTypeObject) {
    let (sq, mp) = (PySequenceMethods::add_to(ty), PyMappingMethods::add_to(ty));
    sq.sq_length.set(|obj| Ok(cast::<T>(obj)?.count()));
    sq.sq_item.set(item_at::<T>);
    sq.sq_concat.set(concat::<T>);
    sq.sq_repeat.set(|obj, count| Ok(T::from_items(repeated(cast::<T>(obj)?, count)?)));
    sq.sq_contains.set(|obj, wanted| any_equal(cast::<T>(obj)?.each().map(Ok), wanted));
    mp.mp_length.assign(sq.sq_length.get());
    mp.mp_subscript
        .set(|obj, key| item_at::<T>(obj, subscript_position::<T>(obj, key)?));
    ty.tp_richcompare.set(compare_items::<T>);
}

fn item_at<T: Items>(obj: &PyObject, i: isize) -> PyResult {
    match cast::<T>(obj)?.item(i as usize) {
        Some(item) => Ok(item),
        None => raise!(INDEX_ERROR, "{} index out of range", T::NAME),
    }
}

pub(crate) fn subscript_position<T: Items>(
    obj: &PyObject,
    key: &PyObject,
) -> PyResult<isize> {
    if !has_index(key) {
        raise!(
            TYPE_ERROR,
            "{} indices must be integers or slices, not {}",
            T::NAME,
            type_of(key)
        );
    }
    Ok(from_end(index_as_isize(key, &INDEX_ERROR)?, cast::<T>(obj)?.count()))
}

pub(crate) fn from_end(i: isize, length: usize) -> isize {
    if i < 0 { i + length as isize } else { i }
}

fn concat<T: Items>(a: &PyObject, b: &PyObject) -> PyResult {
    let (a, b) = (
        cast::<T>(a)?,
        downcast::<T>(b).ok_or_else(|| cannot_concatenate(T::NAME, b))?,
    );
    total_length(a.count() + b.count(), 1)?;
    Ok(T::from_items(a.each().chain(b.each()).collect()))
}

pub(crate) fn cannot_concatenate(name: &str, other: &PyObject) -> PyErr {
    let other = type_of(other);
    PyErr::new(
        &TYPE_ERROR,
        format!("can only concatenate {name} (not \"{other}\") to {name}"),
    )
}

pub(crate) fn repeated(items: &impl Items, count: isize) -> PyResult<Vec<Owned>> {
    let total = total_length(items.count(), count)?;
    Ok((0..total).filter_map(|i| items.item(i % items.count())).collect())
}

pub(crate) fn total_length(length: usize, count: isize) -> PyResult<usize> {
    length
        .checked_mul(count.max(0) as usize)
        .filter(|&n| n <= MAX_LENGTH)
        .ok_or_else(no_memory)
}

/// The first pair of items that differ decides. If none does, the lengths decide.
fn compare_items<T: Items>(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let (a, Some(b)) = (cast::<T>(a)?, downcast::<T>(b)) else {
        return not_implemented();
    };
    let equality = matches!(op, CompareOp::Eq | CompareOp::Ne);
    if equality && T::NAME == "list" && a.count() != b.count() {
        return comparison(op, None);
    }
    for (x, y) in a.each().zip(b.each()) {
        if !same_or_equal(&x, &y)? {
            return if equality {
                comparison(op, None)
            } else {
                rich_compare(&x, &y, op)
            };
        }
    }
    comparison(op, Some(a.count().cmp(&b.count())))
}

thread_local!(static BEING_PRINTED: RefCell<Vec<usize>> = RefCell::default());

/// `Py_ReprEnter`: joins the parts with commas, or gives `...` if `obj` is inside itself.
pub(crate) fn join_parts(
    obj: &PyObject,
    parts: impl Iterator<Item = PyResult<String>>,
) -> PyResult<String> {
    if BEING_PRINTED.with_borrow(|open| open.contains(&obj.id())) {
        return Ok("...".into());
    }
    BEING_PRINTED.with_borrow_mut(|open| open.push(obj.id()));
    let parts: PyResult<Vec<_>> = parts.collect();
    BEING_PRINTED.with_borrow_mut(Vec::pop);
    Ok(parts?.join(", "))
}
