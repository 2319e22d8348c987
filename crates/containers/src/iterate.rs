//! `iter`, `next` and `in`, and the iterators of the built-in containers.

use std::cell::Cell;
use std::ffi::CStr;

use crate::*;

/// `PyObject_GetIter`: `iter(obj)`.
pub fn get_iter(obj: &PyObject) -> PyResult {
    let ty = type_of(obj);
    if let Some(tp_iter) = ty.tp_iter.get() {
        let iterator = tp_iter(obj)?;
        let got = type_of(&iterator);
        if got.tp_iternext.get().is_none() {
            raise!(TYPE_ERROR, "iter() returned non-iterator of type '{got}'");
        }
        return Ok(iterator);
    }
    if sequence_slot(obj, |sq| &sq.sq_item).is_none() {
        raise!(TYPE_ERROR, "'{ty}' object is not iterable");
    }
    trace!("`{ty}` has no `tp_iter`, so count up from zero through its `sq_item`.");
    new_iterator(&SEQUENCE_ITERATOR, obj, 0)
}

/// `PySeqIter_New`: an iterator that counts up from zero through `sq_item`.
pub fn sequence_iterator(obj: &PyObject) -> PyResult {
    new_iterator(&SEQUENCE_ITERATOR, obj, 0)
}

/// `PyIter_Next`: the next item, or `None` at the end.
#[inline]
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

// SAFETY: all zeroes is an iterator that has run out.
unsafe impl Layout for PyIterObject {
    const TYPE: *const TypeHead = SEQUENCE_ITERATOR.address();
}

const fn iterator_type(name: &'static CStr) -> StaticType {
    // SAFETY: it is only called to fill a static.
    unsafe { StaticType::new::<PyIterObject>(name) }.with_flags(flags::HAVE_GC)
}

static SEQUENCE_ITERATOR: StaticType = iterator_type(c"iterator");
static LIST_ITERATOR: StaticType = iterator_type(c"list_iterator");
static TUPLE_ITERATOR: StaticType = iterator_type(c"tuple_iterator");
static STR_ITERATOR: StaticType = iterator_type(c"str_iterator");
static ASCII_ITERATOR: StaticType = iterator_type(c"str_ascii_iterator");
static DICT_ITERATOR: StaticType = iterator_type(c"dict_keyiterator");

/// The types whose instances are a [`PyIterObject`].
pub static ITERATOR_TYPES: [&StaticType; 6] = [
    &SEQUENCE_ITERATOR,
    &LIST_ITERATOR,
    &TUPLE_ITERATOR,
    &STR_ITERATOR,
    &ASCII_ITERATOR,
    &DICT_ITERATOR,
];

/// Views `obj` as a built-in iterator.
pub fn as_iterator(obj: &PyObject) -> PyResult<&PyIterObject> {
    if !ITERATOR_TYPES.iter().any(|ty| type_of(obj).is(ty)) {
        return cast(obj);
    }
    // SAFETY: each of those types was declared with this struct.
    Ok(unsafe { &*obj.as_ptr().cast() })
}

fn new_iterator(ty: &PyTypeObject, container: &PyObject, size: usize) -> PyResult {
    let new = new_instance::<PyBaseObject>(ty)?.into_object();
    as_iterator(&new)?.it_seq.set(container.new_ref());
    as_iterator(&new)?.it_size.set(size);
    Ok(new)
}

/// Takes one step. At the end it lets go of the container, and so stays at the end.
fn advance(
    obj: &PyObject,
    step: fn(&PyIterObject, &PyObject) -> PyResult<Option<Owned>>,
) -> PyResult<Option<Owned>> {
    let it = as_iterator(obj)?;
    let Some(container) = it.it_seq.get() else { return Ok(None) };
    let item = step(it, &container)?;
    if item.is_none() {
        it.it_seq.set(None);
    }
    Ok(item)
}

fn next_by_sq_item(it: &PyIterObject, container: &PyObject) -> PyResult<Option<Owned>> {
    let Some(sq_item) = sequence_slot(container, |sq| &sq.sq_item) else {
        raise!(TYPE_ERROR, "'{}' object does not support indexing", type_of(container));
    };
    let result = catch(&INDEX_ERROR, sq_item(container, it.it_index.get() as isize));
    let item = catch(&STOP_ITERATION, result)?.flatten();
    Ok(item.inspect(|_| it.it_index.update(|i| i + 1)))
}

fn next_item<T: Items>(it: &PyIterObject, row: &PyObject) -> PyResult<Option<Owned>> {
    let i = it.it_index.replace(it.it_index.get() + 1);
    Ok(cast::<T>(row)?.item(i))
}

fn next_character(it: &PyIterObject, text: &PyObject) -> PyResult<Option<Owned>> {
    let next =
        as_str(text).and_then(|text| text.get(it.it_index.get()..)?.chars().next());
    Ok(next.inspect(|c| it.it_index.update(|i| i + c.len_utf8())).map(string))
}

fn next_key(it: &PyIterObject, container: &PyObject) -> PyResult<Option<Owned>> {
    let dict = cast::<PyDictObject>(container)?;
    if dict.ma_used != it.it_size {
        it.it_size.set(usize::MAX);
        raise!(RUNTIME_ERROR, "dictionary changed size during iteration");
    }
    let key = dict.next_pair(&it.it_index).map(|(key, _)| key);
    if key.is_some() && it.it_given.replace(it.it_given.get() + 1) == it.it_size.get() {
        it.it_seq.set(None);
        raise!(RUNTIME_ERROR, "dictionary keys changed during iteration");
    }
    Ok(key)
}

pub(crate) fn install_iterators() {
    LIST_TYPE.tp_iter.set(|obj| new_iterator(&LIST_ITERATOR, obj, 0));
    TUPLE_TYPE.tp_iter.set(|obj| new_iterator(&TUPLE_ITERATOR, obj, 0));
    STR_TYPE.tp_iter.set(|obj| {
        let ascii =
            type_of(obj).is(&STR_TYPE) && as_str(obj).is_some_and(str::is_ascii);
        new_iterator(if ascii { &ASCII_ITERATOR } else { &STR_ITERATOR }, obj, 0)
    });
    DICT_TYPE.tp_iter.set(|obj| {
        new_iterator(&DICT_ITERATOR, obj, cast::<PyDictObject>(obj)?.ma_used.get())
    });
    SEQUENCE_ITERATOR.tp_iternext.set(|it| advance(it, next_by_sq_item));
    LIST_ITERATOR.tp_iternext.set(|it| advance(it, next_item::<PyListObject>));
    TUPLE_ITERATOR.tp_iternext.set(|it| advance(it, next_item::<PyTupleObject>));
    STR_ITERATOR.tp_iternext.set(|it| advance(it, next_character));
    ASCII_ITERATOR.tp_iternext.set(|it| advance(it, next_character));
    DICT_ITERATOR.tp_iternext.set(|it| advance(it, next_key));
    for ty in ITERATOR_TYPES {
        ty.tp_iter.set(|it| Ok(it.new_ref()));
        add_type(ty);
    }
}
