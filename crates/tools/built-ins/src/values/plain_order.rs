//! A short cut for comparing values whose order no program has a say in.

use std::cmp::Ordering;

use crate::prelude::*;

/// How many levels of tuples it looks into.
const DEEPEST: u8 = 4;

/// The order of two plain numbers, two plain strings, or two tuples of such things.
#[inline]
pub fn plain_order(a: &PyObject, b: &PyObject) -> Option<Ordering> {
    if is_specialising() { order_within(a, b, DEEPEST) } else { None }
}

#[inline(always)]
fn order_within(a: &PyObject, b: &PyObject, depth: u8) -> Option<Ordering> {
    let real = |obj| downcast_exact(obj).map(PyFloatObject::value);
    if let Some((x, y)) = compact(a).zip(compact(b)) {
        Some(x.cmp(&y))
    } else if let Some((x, y)) = real(a).zip(real(b)) {
        x.partial_cmp(&y)
    } else {
        rarer_order(a, b, depth)
    }
}

fn rarer_order(a: &PyObject, b: &PyObject, depth: u8) -> Option<Ordering> {
    let Some(left) = plain_items(a) else { return order_of_atoms(a, b) };
    let (right, depth) = (plain_items(b)?, depth.checked_sub(1)?);
    for (x, y) in left.iter().zip(right).filter(|(x, y)| !x.is(y)) {
        match order_within(x, y, depth)? {
            Ordering::Equal => {}
            unequal => return Some(unequal),
        }
    }
    Some(left.len().cmp(&right.len()))
}

#[inline(never)]
fn order_of_atoms(a: &PyObject, b: &PyObject) -> Option<Ordering> {
    if let Some(text) = downcast_exact::<PyUnicodeObject>(a) {
        Some(text.as_str().cmp(downcast_exact::<PyUnicodeObject>(b)?.as_str()))
    } else if let Some((x, y)) = plain_int(a).zip(plain_int(b)) {
        Some(x.compare(y))
    } else {
        exact_real(a)?.partial_cmp(&exact_real(b)?)
    }
}

/// An `int` or a `bool`, but not an instance of a subclass.
#[inline]
pub fn plain_int(obj: &PyObject) -> Option<&PyLongObject> {
    downcast_exact(obj).or_else(|| as_bool(obj).and_then(|_| downcast(obj)))
}

/// A plain `float`, or a plain integer that a float can hold exactly.
#[inline]
pub(crate) fn exact_real(obj: &PyObject) -> Option<f64> {
    if let Some(x) = downcast_exact::<PyFloatObject>(obj) {
        return Some(x.value());
    }
    let n = plain_int(obj)?;
    let n = n.compact().or_else(|| machine_word(n))?;
    (n.unsigned_abs() < 1 << 53).then_some(n as f64)
}

/// The items of a tuple that compares as any other does, such as a named one.
#[inline]
pub(crate) fn plain_items(obj: &PyObject) -> Option<&[Owned]> {
    let is_usual = type_of(obj).tp_richcompare.same_as(&TUPLE_TYPE.tp_richcompare);
    is_usual.then(|| downcast(obj).map(PyTupleObject::items))?
}
