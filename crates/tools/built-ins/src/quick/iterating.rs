//! Going through a plain list, tuple, string or dictionary.

use super::making::collectable;
use crate::prelude::*;

/// `iter(obj)`, for a list or a tuple.
#[inline]
pub fn plain_iterator(obj: &PyObject) -> Option<Owned> {
    let i = [&LIST_TYPE, &TUPLE_TYPE].iter().position(|ty| type_of(obj).is(ty))?;
    // SAFETY: the types of their iterators come next, in that order, after the general one.
    let new = unsafe { collectable::<PyIterObject>(ITERATOR_TYPES[1 + i]) };
    new.it_seq.set(obj.new_ref());
    Some(new.into_object())
}

/// The object as an iterator over a list, a tuple or a string.
#[inline(always)]
pub fn as_row_iterator(obj: &PyObject) -> Option<&PyIterObject> {
    as_iterator_among(obj, 1..5)
}

/// The object as an iterator of one of these `ITERATOR_TYPES`.
#[inline(always)]
pub fn as_iterator_among(
    obj: &PyObject,
    types: std::ops::Range<usize>,
) -> Option<&PyIterObject> {
    ITERATOR_TYPES[types].iter().find(|ty| obj.ob_type.get() == ty.address())?;
    // SAFETY: those types all have this struct.
    Some(unsafe { &*obj.as_ptr().cast() })
}

/// The next item of such an iterator, unless it has come to the end.
///
/// # Safety
/// As for [`item_at`].
#[inline(always)]
pub unsafe fn next_in_row(iterator: &PyObject) -> Option<&PyObject> {
    let this = as_row_iterator(iterator)?;
    // SAFETY: the caller vouches for it.
    let item =
        unsafe { item_at(this.it_seq.peek()?, this.it_index.get().try_into().ok()?) };
    item.inspect(|_| this.it_index.update(|i| i + 1))
}

/// The next key of a dictionary that has kept its size, unless it has come to the end.
pub fn next_key(iterator: &PyObject) -> Option<Owned> {
    type_of(iterator).is(ITERATOR_TYPES[5]).then_some(())?;
    // SAFETY: that type has this struct, and no Python runs meanwhile.
    let (this, dict) = unsafe {
        let this = &*iterator.as_ptr().cast::<PyIterObject>();
        (this, downcast::<PyDictObject>(this.it_seq.peek()?)?)
    };
    (dict.ma_used == this.it_size && this.it_given < this.it_size).then_some(())?;
    let key = dict
        .table(|t| Some(t.entries.get(this.it_index.get())?.as_ref()?.key.clone()))?;
    this.it_index.update(|i| i + 1);
    this.it_given.update(|n| n + 1);
    Some(key)
}
