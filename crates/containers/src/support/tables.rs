//! Declaring this chapter's types, and filling in their slots.

use std::ffi::CStr;

use number_methods::{BOOL_TYPE, FLOAT_TYPE, INT_TYPE, Op, PyNumberMethods, answered};
use number_methods::{boolean, comparison, not_implemented, slot_of};
use object_header::{Layout, NONE, Owned, PyObject, TypeHead};
use type_object::{CompareOp, OBJECT_TYPE, PyBaseObject, PyResult, PyTypeObject};
use type_object::{StaticType, Suite, add_type, cast, downcast, flags, generic_new};
use type_object::{new_instance, static_types, type_of};

use crate::support::{BAR, MISSING_KEY, PERCENT, SET_SLICE, as_str, dict_init};
use crate::support::{dict_repr, tuple_new, tuple_repr};
use crate::support::{list, list_init, list_repr, quoted, str_new, substring, tuple};
use crate::{Items, PyDictObject, PyIterObject, PyListObject, PyMappingMethods};
use crate::{PySequenceMethods, PyTupleObject, PyUnicodeObject, address_hash};
use crate::{any_equal, dict_equal, dict_subscript, float_hash, is_true, len};
use crate::{list_ass_item, list_inplace_concat, list_inplace_repeat, long_hash};
use crate::{object_richcompare, str_concat, str_repeat, tuple_hash, unhashable};

const CONTAINER: usize = flags::BASETYPE | flags::HAVE_GC;

// SAFETY: each starts with a header, and all zeroes is an empty one.
static_types! {
    unsafe STR_TYPE: PyUnicodeObject = c"str", flags::BASETYPE | flags::UNICODE_SUBCLASS;
    unsafe LIST_TYPE: PyListObject = c"list", CONTAINER;
    unsafe DICT_TYPE: PyDictObject = c"dict", CONTAINER;
}

/// `tuple`.
// SAFETY: it goes in a static.
pub static TUPLE_TYPE: StaticType =
    unsafe { StaticType::new::<PyTupleObject>(c"tuple").with_flags(CONTAINER) };

/// The slots that earlier types had to wait for.
pub(crate) fn finish_earlier_types() {
    OBJECT_TYPE.tp_hash.set(address_hash);
    OBJECT_TYPE.tp_richcompare.set(object_richcompare);
    type_of(&NONE).tp_hash.set(|_| Ok(0xfca8_6420));
    type_of(&NONE).tp_richcompare.set(object_richcompare);
    INT_TYPE.tp_hash.set(long_hash);
    FLOAT_TYPE.tp_hash.set(float_hash);
    let divmod = |ty| &PyNumberMethods::add_to(ty).nb_divmod;
    divmod(&INT_TYPE).set(|a, b| divmod_in(&INT_TYPE, a, b));
    divmod(&FLOAT_TYPE).set(|a, b| divmod_in(&FLOAT_TYPE, a, b));
    BOOL_TYPE.tp_new.set(|_, args| {
        let [value] = args.unpack("bool", 0)?;
        Ok(boolean(value.map_or(Ok(false), is_true)?))
    });
}

fn divmod_in(ty: &PyTypeObject, a: &PyObject, b: &PyObject) -> PyResult {
    match answered(slot_of(ty, Op::FloorDivide)(a, b)?) {
        Some(quotient) => Ok(tuple([quotient, slot_of(ty, Op::Remainder)(a, b)?])),
        None => not_implemented(),
    }
}

/// The slots that strings, tuples and lists have in common.
fn add_sequence<T: Items>(ty: &'static PyTypeObject) -> &'static PySequenceMethods {
    let (sq, mp) = (PySequenceMethods::add_to(ty), PyMappingMethods::add_to(ty));
    sq.sq_length.set(|obj| Ok(cast::<T>(obj)?.count()));
    sq.sq_item.set(|obj, i| cast::<T>(obj)?.item_at(i));
    sq.sq_contains.set(|obj, wanted| any_equal(cast::<T>(obj)?.each().map(Ok), wanted));
    mp.mp_length.assign(sq.sq_length.get());
    mp.mp_subscript.set(|obj, key| cast::<T>(obj)?.subscript(key));
    ty.tp_richcompare.set(|a, b, op| cast::<T>(a)?.compare(b, op));
    add_type(ty);
    sq
}

fn text(obj: &PyObject) -> PyResult<&str> {
    cast(obj).map(PyUnicodeObject::as_str)
}

pub(crate) fn install_str() {
    let sq = add_sequence::<PyUnicodeObject>(&STR_TYPE);
    sq.sq_concat.set(str_concat);
    sq.sq_repeat.set(str_repeat);
    sq.sq_contains.set(|obj, part| Ok(text(obj)?.contains(substring(part)?)));
    STR_TYPE.tp_new.set(str_new);
    STR_TYPE.tp_repr.set(|s| Ok(quoted(text(s)?)));
    STR_TYPE.tp_str.set(|s| Ok(text(s)?.into()));
    STR_TYPE.tp_hash.set(|s| cast(s).map(PyUnicodeObject::text_hash));
    STR_TYPE.tp_richcompare.set(|a, b, op| match as_str(b) {
        Some(b) => comparison(op, Some(text(a)?.cmp(b))),
        None => not_implemented(),
    });
    PyNumberMethods::add_to(&STR_TYPE).nb_remainder.set(|a, b| PERCENT.get()(a, b));
}

pub(crate) fn install_tuple() {
    let sq = add_sequence::<PyTupleObject>(&TUPLE_TYPE);
    sq.sq_concat.set(|a, b| tuple_or(&[a, b], cast::<PyTupleObject>(a)?.joined(b)?));
    sq.sq_repeat.set(|a, n| tuple_or(&[a], cast::<PyTupleObject>(a)?.repeated(n)?));
    TUPLE_TYPE.tp_new.set(tuple_new);
    TUPLE_TYPE.tp_repr.set(tuple_repr);
    TUPLE_TYPE.tp_hash.set(tuple_hash);
}

fn tuple_or(operands: &[&PyObject], items: Vec<Owned>) -> PyResult {
    Ok(PyTupleObject::unchanged(operands, items.len()).unwrap_or_else(|| tuple(items)))
}

pub(crate) fn install_list() {
    let sq = add_sequence::<PyListObject>(&LIST_TYPE);
    sq.sq_concat.set(|a, b| cast::<PyListObject>(a)?.joined(b).map(list));
    sq.sq_repeat.set(|a, n| cast::<PyListObject>(a)?.repeated(n).map(list));
    sq.sq_ass_item.set(list_ass_item);
    sq.sq_inplace_concat.set(list_inplace_concat);
    sq.sq_inplace_repeat.set(list_inplace_repeat);
    PyMappingMethods::add_to(&LIST_TYPE).mp_ass_subscript.set(|obj, key, value| {
        match cast::<PyListObject>(obj)?.position(key)? {
            Some(i) => list_ass_item(obj, i, value),
            None => SET_SLICE.get()(obj, key, value),
        }
    });
    LIST_TYPE.tp_new.set(generic_new);
    LIST_TYPE.tp_init.set(list_init);
    LIST_TYPE.tp_repr.set(list_repr);
    LIST_TYPE.tp_hash.set(unhashable);
}

fn table(obj: &PyObject) -> PyResult<&PyDictObject> {
    cast(obj)
}

pub(crate) fn install_dict() {
    let ty = &DICT_TYPE;
    ty.tp_new.set(generic_new);
    ty.tp_init.set(dict_init);
    ty.tp_repr.set(dict_repr);
    ty.tp_hash.set(unhashable);
    ty.tp_richcompare.set(|a, b, op| match (op, downcast(b)) {
        (CompareOp::Eq, Some(b)) => Ok(boolean(dict_equal(table(a)?, b)?)),
        (CompareOp::Ne, Some(b)) => Ok(boolean(!dict_equal(table(a)?, b)?)),
        _ => not_implemented(),
    });
    let (mp, nb) = (PyMappingMethods::add_to(ty), PyNumberMethods::add_to(ty));
    mp.mp_length.set(|obj| Ok(table(obj)?.ma_used.get()));
    mp.mp_subscript.set(dict_subscript);
    mp.mp_ass_subscript.set(|obj, key, value| match value {
        Some(value) => table(obj)?.insert(key, value).map(drop),
        None if table(obj)?.remove(key)?.is_some() => Ok(()),
        None => MISSING_KEY.get()(None, key).map(drop),
    });
    let sq = PySequenceMethods::add_to(ty);
    sq.sq_contains.set(|obj, key| Ok(table(obj)?.get(key)?.is_some()));
    nb.nb_or.set(|a, b| BAR.get()[0](a, b));
    nb.nb_inplace_or.set(|a, b| BAR.get()[1](a, b));
    add_type(ty);
}

// SAFETY: all zeroes is an iterator that has run out.
unsafe impl Layout for PyIterObject {
    const TYPE: *const TypeHead = BY_INDEX.address();
}

const fn iterator_type(name: &'static CStr) -> StaticType {
    // SAFETY: it is only called to fill a static.
    unsafe { StaticType::new::<PyIterObject>(name) }.with_flags(flags::HAVE_GC)
}

static BY_INDEX: StaticType = iterator_type(c"iterator");
static LIST: StaticType = iterator_type(c"list_iterator");
static TUPLE: StaticType = iterator_type(c"tuple_iterator");
static STR: StaticType = iterator_type(c"str_iterator");
static ASCII: StaticType = iterator_type(c"str_ascii_iterator");
static DICT: StaticType = iterator_type(c"dict_keyiterator");

/// The types whose instances are a [`PyIterObject`].
pub static ITERATOR_TYPES: [&StaticType; 6] =
    [&BY_INDEX, &LIST, &TUPLE, &STR, &ASCII, &DICT];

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

/// `PySeqIter_New`: an iterator that counts up from zero through `sq_item`.
pub fn sequence_iterator(obj: &PyObject) -> PyResult {
    new_iterator(&BY_INDEX, obj, 0)
}

fn row_next<T: Items>(it: &PyObject) -> PyResult<Option<Owned>> {
    as_iterator(it)?.advance(PyIterObject::next_item::<T>)
}

pub(crate) fn install_iterators() {
    LIST_TYPE.tp_iter.set(|obj| new_iterator(&LIST, obj, 0));
    TUPLE_TYPE.tp_iter.set(|obj| new_iterator(&TUPLE, obj, 0));
    STR_TYPE.tp_iter.set(|obj| {
        let ascii = type_of(obj).is(&STR_TYPE) && text(obj)?.len() == len(obj)?;
        new_iterator(if ascii { &ASCII } else { &STR }, obj, 0)
    });
    DICT_TYPE.tp_iter.set(|obj| new_iterator(&DICT, obj, table(obj)?.ma_used.get()));
    BY_INDEX.tp_iternext.set(|it| as_iterator(it)?.advance(PyIterObject::next_by_slot));
    LIST.tp_iternext.set(row_next::<PyListObject>);
    TUPLE.tp_iternext.set(row_next::<PyTupleObject>);
    STR.tp_iternext.set(row_next::<PyUnicodeObject>);
    ASCII.tp_iternext.set(row_next::<PyUnicodeObject>);
    DICT.tp_iternext.set(|it| as_iterator(it)?.advance(PyIterObject::next_key));
    for ty in ITERATOR_TYPES {
        ty.tp_iter.set(|it| Ok(it.new_ref()));
        add_type(ty);
    }
}
