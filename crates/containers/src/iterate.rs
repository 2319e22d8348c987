//! `iter`, `next` and `in`, and the iterators of the built-in containers.

use std::cell::Cell;

use object_header::{Field, Owned, PyObject, trace};
use type_object::{INDEX_ERROR, PyResult, RUNTIME_ERROR, STOP_ITERATION, TYPE_ERROR};
use type_object::{cast, catch, raise, type_of};

use crate::support::sequence_iterator;
use crate::{Items, PyDictObject, same_or_equal, sequence_slot};

/// `PyObject_GetIter`: `iter(obj)`.
pub fn get_iter(obj: &PyObject) -> PyResult {
    if let Some(tp_iter) = type_of(obj).tp_iter.get() {
        let iterator = tp_iter(obj)?;
        let got = type_of(&iterator);
        if got.tp_iternext.get().is_none() {
            raise!(TYPE_ERROR, "iter() returned non-iterator of type '{got}'");
        }
        return Ok(iterator);
    }
    let ty = type_of(obj);
    if sequence_slot(obj, |sq| &sq.sq_item).is_none() {
        raise!(TYPE_ERROR, "'{ty}' object is not iterable");
    }
    trace!("`{ty}` has no `tp_iter`, so count up from zero through its `sq_item`.");
    sequence_iterator(obj)
}

/// `PyIter_Next`: the next item, or `None` at the end.
pub fn iter_next(iterator: &PyObject) -> PyResult<Option<Owned>> {
    match type_of(iterator).tp_iternext.get() {
        Some(tp_iternext) => tp_iternext(iterator),
        None => raise!(TYPE_ERROR, "'{}' object is not an iterator", type_of(iterator)),
    }
}

/// A Python `for` loop, as a Rust iterator.
///
/// ```
/// use containers::*;
///
/// run(|| {
///     let letters = iterate(&string("hé"))?.collect::<PyResult<Vec<_>>>()?;
///     assert_eq!(repr(&list(letters))?, "['h', 'é']");
///     Ok(())
/// });
/// ```
pub fn iterate(obj: &PyObject) -> PyResult<impl Iterator<Item = PyResult> + use<>> {
    let iterator = get_iter(obj)?;
    Ok(std::iter::from_fn(move || iter_next(&iterator).transpose()))
}

/// `PySequence_Contains`: `wanted in obj`.
pub fn contains(obj: &PyObject, wanted: &PyObject) -> PyResult<bool> {
    if let Some(sq_contains) = sequence_slot(obj, |sq| &sq.sq_contains) {
        return sq_contains(obj, wanted);
    }
    search_by_iterating(obj, wanted)
}

/// `_PySequence_IterSearch`: `wanted in obj`, by looking at each item in turn.
pub fn search_by_iterating(obj: &PyObject, wanted: &PyObject) -> PyResult<bool> {
    let Some(items) = catch(&TYPE_ERROR, iterate(obj))? else {
        let ty = type_of(obj);
        raise!(TYPE_ERROR, "argument of type '{ty}' is not a container or iterable");
    };
    any_equal(items, wanted)
}

/// Whether any of these items is `wanted`, or equals it.
pub(crate) fn any_equal(
    items: impl Iterator<Item = PyResult>,
    wanted: &PyObject,
) -> PyResult<bool> {
    for item in items {
        if same_or_equal(&*item?, wanted)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A bookmark in a container. All of the built-in iterator types share this struct.
#[repr(C)]
pub struct PyIterObject {
    /// The header.
    pub ob_base: PyObject,
    /// How far it has got.
    pub it_index: Cell<usize>,
    /// The container, or NULL once it has run out.
    pub it_seq: Field,
    /// The size that a dictionary had at the start.
    pub it_size: Cell<usize>,
    /// How many of a dictionary's keys it has given out.
    pub it_given: Cell<usize>,
}

/// The next item, if there is one.
type Next = PyResult<Option<Owned>>;

impl PyIterObject {
    /// Takes one step. At the end it lets go of the container, and so stays at the end.
    pub(crate) fn advance(&self, step: fn(&Self, &PyObject) -> Next) -> Next {
        let Some(container) = self.it_seq.get() else { return Ok(None) };
        let item = step(self, &container)?;
        if item.is_none() {
            self.it_seq.set(None);
        }
        Ok(item)
    }

    pub(crate) fn next_item<T: Items>(&self, row: &PyObject) -> Next {
        let i = self.it_index.replace(self.it_index.get() + 1);
        Ok(cast::<T>(row)?.item(i))
    }

    pub(crate) fn next_by_slot(&self, obj: &PyObject) -> Next {
        let Some(sq_item) = sequence_slot(obj, |sq| &sq.sq_item) else {
            raise!(TYPE_ERROR, "'{}' object does not support indexing", type_of(obj));
        };
        let result = catch(&INDEX_ERROR, sq_item(obj, self.it_index.get() as isize));
        let item = catch(&STOP_ITERATION, result)?.flatten();
        Ok(item.inspect(|_| self.it_index.update(|i| i + 1)))
    }

    pub(crate) fn next_key(&self, obj: &PyObject) -> Next {
        let dict = cast::<PyDictObject>(obj)?;
        if dict.ma_used != self.it_size {
            self.it_size.set(usize::MAX);
            raise!(RUNTIME_ERROR, "dictionary changed size during iteration");
        }
        let Some(entry) = dict.next_entry(&self.it_index) else { return Ok(None) };
        if self.it_given.replace(self.it_given.get() + 1) == self.it_size.get() {
            self.it_seq.set(None);
            raise!(RUNTIME_ERROR, "dictionary keys changed during iteration");
        }
        Ok(Some(entry.key))
    }
}
