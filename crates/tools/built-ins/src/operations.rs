//! The model's operations as compiled code and the built-ins call them: each tries a
//! short cut first, or finishes what the model leaves to an interpreter.
//!
//! None is inlined. With hundreds of callers that would cost the page a larger download.

use weak_references::{self as model, Args, CompareOp, Hook, Op, Owned, PyObject};
use weak_references::{IterNextFunc, PyGenObject, downcast_exact};
use weak_references::{
    PyResult, boolean, is_specialising, quick_arithmetic, quick_int,
};

use crate::quick::*;
use crate::values::constructors::plain_construct;
use crate::values::descriptors::as_if_bound;
use crate::values::dict_tables::remove_hashed;
use crate::values::dicts::key_error;
use crate::values::slicing::plain_subscript;

/// The answer of a short cut, if they are on and it has one.
#[inline(always)]
fn short_cut<T>(attempt: impl FnOnce() -> Option<T>) -> Option<T> {
    if is_specialising() { attempt() } else { None }
}

/// An `int`.
#[inline(never)]
pub fn int(value: i64) -> Owned {
    quick_int(value)
}

/// The machine's own way to call a Python function, which passes over anything else.
pub static QUICK_CALL: Hook<fn(&PyObject, Args) -> Option<PyResult>> =
    Hook::new(|_, _| None);

/// `callable(*positional)`.
#[inline(never)]
pub fn call(callable: &PyObject, positional: &[&PyObject]) -> PyResult {
    call_with(callable, Args { positional, keywords: &[] })
}

/// The same, with keywords.
#[inline(never)]
pub fn call_with(callable: &PyObject, args: Args) -> PyResult {
    let quickly = || match (args.positional, args.keywords) {
        (positional, []) if let Some(made) = plain_construct(callable, positional) => {
            Some(made)
        }
        _ => QUICK_CALL.get()(callable, args),
    };
    short_cut(quickly).unwrap_or_else(|| {
        model::call_with(callable, args)
            .map_err(|error| as_if_bound(error, callable, args))
    })
}

/// `a + b` and the rest.
#[inline(never)]
pub fn binary_op(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    quick_arithmetic(op, a, b)
        .or_else(|| crate::long_arithmetic(op, a, b))
        .or_else(|| crate::values::rows::row_arithmetic(op, a, b))
        .map_or_else(|| model::binary_op(op, a, b), Ok)
}

/// `a < b` and the rest.
#[inline(never)]
pub fn rich_compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let answer = plain_comparison(a, b, op)
        .or_else(|| foreseen_comparison(a, b, op))
        .or_else(|| crate::long::long_comparison(a, b, op))
        .map(boolean);
    answer.map_or_else(|| model::rich_compare(a, b, op), Ok)
}

/// `a is b or a == b`.
#[inline(never)]
pub fn same_or_equal(a: &PyObject, b: &PyObject) -> PyResult<bool> {
    plainly_equal(a, b).map_or_else(|| model::same_or_equal(a, b), Ok)
}

/// `hash(obj)`.
#[inline(never)]
pub fn hash(obj: &PyObject) -> PyResult<i64> {
    short_cut(|| plain_hash(obj)).map_or_else(|| model::hash(obj), Ok)
}

/// `bool(obj)`.
#[inline(never)]
pub fn is_true(obj: &PyObject) -> PyResult<bool> {
    short_cut(|| plain_truth(obj)).map_or_else(|| model::is_true(obj), Ok)
}

/// `wanted in obj`.
#[inline(never)]
pub fn contains(obj: &PyObject, wanted: &PyObject) -> PyResult<bool> {
    let found = short_cut(|| plainly_contains(obj, wanted));
    found.map_or_else(|| model::contains(obj, wanted), Ok)
}

/// `obj[key]`.
#[inline(never)]
pub fn get_item(obj: &PyObject, key: &PyObject) -> PyResult {
    // SAFETY: the item is counted at once.
    match short_cut(|| unsafe { item_under(obj, key) }) {
        Some(item) => Ok(item.new_ref()),
        // With a `__class_getitem__` on `type`, every class would have one.
        None if obj.is(model::TYPE_TYPE) => {
            crate::values::generic_alias::new_alias(obj, key)
        }
        None => short_cut(|| plain_subscript(obj, key))
            .unwrap_or_else(|| model::get_item(obj, key)),
    }
}

/// `obj[key] = value`.
#[inline(never)]
pub fn set_item(obj: &PyObject, key: &PyObject, value: &PyObject) -> PyResult<()> {
    // SAFETY: the value is stored at once.
    let Some(place) = short_cut(|| unsafe { place_under(obj, key) }) else {
        return model::set_item(obj, key, value);
    };
    quick_drop(std::mem::replace(place, value.new_ref()));
    Ok(())
}

/// `del obj[key]`.
#[inline(never)]
pub fn del_item(obj: &PyObject, key: &PyObject) -> PyResult<()> {
    let plain = short_cut(|| downcast_exact(obj).zip(atom_hash(key)));
    match plain {
        Some((dict, hash)) => {
            remove_hashed(dict, key, hash)?.map(drop).ok_or_else(|| key_error(key))
        }
        None => model::del_item(obj, key),
    }
}

/// `iter(obj)`.
#[inline(never)]
pub fn get_iter(obj: &PyObject) -> PyResult {
    short_cut(|| plain_iterator(obj)).map_or_else(|| model::get_iter(obj), Ok)
}

/// The machine's own way to take the next item of a generator.
pub static QUICK_RESUME: Hook<IterNextFunc> = Hook::new(model::iter_next);

/// The next item, or `None` at the end.
#[inline(never)]
pub fn iter_next(iterator: &PyObject) -> PyResult<Option<Owned>> {
    if !is_specialising() {
        return model::iter_next(iterator);
    } else if downcast_exact::<PyGenObject>(iterator).is_some() {
        return QUICK_RESUME.get()(iterator);
    }
    // SAFETY: the item is counted at once.
    let item = unsafe { next_in_row(iterator) }.map(PyObject::new_ref);
    match item.or_else(|| next_key(iterator)) {
        None => model::iter_next(iterator),
        item => Ok(item),
    }
}

/// All the items of `obj`, one at a time.
pub fn iterate(obj: &PyObject) -> PyResult<impl Iterator<Item = PyResult> + use<>> {
    let iterator = get_iter(obj)?;
    Ok(std::iter::from_fn(move || iter_next(&iterator).transpose()))
}
