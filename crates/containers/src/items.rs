//! What tuples and lists have in common: a row of references.

use std::cell::RefCell;

use crate::*;

/// The most items, or bytes of text, that `+` or `*` will make.
pub const MAX_LENGTH: usize = 1 << 28;

/// A built-in sequence. Comparing or printing an item can run any code, and that code
/// can change a list, so items are fetched one at a time and owned while in use.
pub trait Items: Layout {
    /// What error messages call it.
    const NAME: &str;
    /// How many items there are.
    fn count(&self) -> usize;
    /// The item at a position, if there is one.
    fn item(&self, i: usize) -> Option<Owned>;
    /// A new sequence of this kind.
    fn from_items(items: Vec<Owned>) -> Owned;

    /// Each item in turn, for as long as there is another.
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

#[inline]
fn item_at<T: Items>(obj: &PyObject, i: isize) -> PyResult {
    match cast::<T>(obj)?.item(i as usize) {
        Some(item) => Ok(item),
        None => raise!(INDEX_ERROR, "{} index out of range", T::NAME),
    }
}

#[inline]
pub(crate) fn subscript_position<T: Items>(
    obj: &PyObject,
    key: &PyObject,
) -> PyResult<isize> {
    trace!("A position needs `nb_index`. Does `{}` have it?", type_of(key));
    if !has_index(key) {
        let (name, ty) = (T::NAME, type_of(key));
        raise!(TYPE_ERROR, "{name} indices must be integers or slices, not {ty}");
    }
    Ok(from_end(index_as_isize(key, &INDEX_ERROR)?, cast::<T>(obj)?.count()))
}

#[inline]
pub(crate) fn from_end(i: isize, length: usize) -> isize {
    if i < 0 { i.saturating_add_unsigned(length) } else { i }
}

fn concat<T: Items>(a: &PyObject, b: &PyObject) -> PyResult {
    let a = cast::<T>(a)?;
    let Some(b) = downcast::<T>(b) else { return cannot_concatenate(T::NAME, b) };
    total_length(a.count() + b.count(), 1, size_of::<Owned>())?;
    Ok(T::from_items(a.each().chain(b.each()).collect()))
}

pub(crate) fn cannot_concatenate(name: &str, other: &PyObject) -> PyResult {
    let other = type_of(other);
    raise!(TYPE_ERROR, "can only concatenate {name} (not \"{other}\") to {name}")
}

pub(crate) fn repeated(items: &impl Items, count: isize) -> PyResult<Vec<Owned>> {
    let total = total_length(items.count(), count, size_of::<Owned>())?;
    Ok((0..total).filter_map(|i| items.item(i % items.count())).collect())
}

/// `length * count`, if we can make that many items of `width` bytes each.
pub(crate) fn total_length(
    length: usize,
    count: isize,
    width: usize,
) -> PyResult<usize> {
    match length.saturating_mul(count.max(0) as usize) {
        total @ ..=MAX_LENGTH => Ok(total),
        // No machine has 2⁵⁷ bytes of addresses to give, so CPython fails too.
        total if total as u128 * width as u128 >= 1 << 57 => Err(no_memory()),
        _ => raise!(UNSUPPORTED, "sequences of more than {MAX_LENGTH} items"),
    }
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
    let (pair, mut i) = (|i| a.item(i).zip(b.item(i)), 0);
    while pair(i).map_or(Ok(false), |(x, y)| same_or_equal(&x, &y))? {
        i += 1;
    }
    // Fetch the pair again, since comparing it may have changed either list.
    match pair(i) {
        None => comparison(op, Some(a.count().cmp(&b.count()))),
        Some(_) if equality => comparison(op, None),
        Some((x, y)) => rich_compare(&x, &y, op),
    }
}

thread_local!(static BEING_PRINTED: RefCell<Vec<usize>> = RefCell::default());

/// `Py_ReprEnter`: joins the parts with commas, or gives `...` if `obj` is inside
/// itself.
pub fn join_parts(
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
