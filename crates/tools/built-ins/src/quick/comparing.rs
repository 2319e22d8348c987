//! Comparing, hashing and testing plain objects.

use crate::prelude::*;
use crate::values::dict_tables::peek_entries;
use crate::values::rows::Row;

/// How far into tuples within tuples a short cut goes.
const DEEPEST: u32 = 3;

/// `a < b` and the rest.
#[inline(always)]
pub fn plain_comparison(a: &PyObject, b: &PyObject, op: CompareOp) -> Option<bool> {
    quick_comparison(a, b, op).or_else(|| compare_others(a, b, op, DEEPEST))
}

/// Whether two objects are the same or equal, as a container asks.
#[inline(always)]
pub fn plainly_equal(a: &PyObject, b: &PyObject) -> Option<bool> {
    if a.is(b) { Some(true) } else { compare_within(a, b, CompareOp::Eq, DEEPEST) }
}

#[inline(never)]
fn compare_within(
    a: &PyObject,
    b: &PyObject,
    op: CompareOp,
    depth: u32,
) -> Option<bool> {
    quick_comparison(a, b, op).or_else(|| compare_others(a, b, op, depth))
}

#[inline(never)]
fn compare_others(
    a: &PyObject,
    b: &PyObject,
    op: CompareOp,
    depth: u32,
) -> Option<bool> {
    let is_equality = matches!(op, CompareOp::Eq | CompareOp::Ne);
    let equal = |is_equal| Some(is_equal == (op == CompareOp::Eq));
    let text = |obj| downcast_exact(obj).map(PyUnicodeObject::as_str);
    // SAFETY: no Python runs meanwhile.
    let row = |obj| Row::plain(obj).map(|row| unsafe { row.peek() });
    if !is_specialising() {
        None
    } else if let Some((x, y)) = text(a).zip(text(b)) {
        match is_equality {
            true => {
                equal(a.is(b) || x.as_bytes().first() == y.as_bytes().first() && x == y)
            }
            false => Some(satisfied_by(op, Some(x.cmp(y)))),
        }
    } else if type_of(a).is(type_of(b))
        && let Some((xs, ys)) = row(a).zip(row(b))
    {
        if is_equality && xs.len() != ys.len() && type_of(a).is(&LIST_TYPE) {
            return equal(false);
        }
        let depth = depth.checked_sub(1)?;
        for (x, y) in xs.iter().zip(ys) {
            if !x.is(y) && !compare_within(x, y, CompareOp::Eq, depth)? {
                return if is_equality {
                    equal(false)
                } else {
                    compare_within(x, y, op, depth)
                };
            }
        }
        Some(satisfied_by(op, Some(xs.len().cmp(&ys.len()))))
    } else if is_equality && (goes_by_identity(a, b) || goes_by_identity(b, a)) {
        equal(a.is(b))
    } else if is_equality {
        equal(have_equal_entries(
            downcast_exact(a)?,
            downcast_exact(b)?,
            depth.checked_sub(1)?,
        )?)
    } else {
        None
    }
}

fn have_equal_entries(a: &PyDictObject, b: &PyDictObject, depth: u32) -> Option<bool> {
    if a.ma_used != b.ma_used {
        return Some(false);
    }
    // SAFETY: no Python runs meanwhile.
    for Entry { hash, key, value } in unsafe { peek_entries(a) }.iter().flatten() {
        // SAFETY: as above.
        let Some(other) = unsafe { plain_entry(b, key, *hash) }? else {
            return Some(false);
        };
        if !value.is(&other.value)
            && !compare_within(value, &other.value, CompareOp::Eq, depth)?
        {
            return Some(false);
        }
    }
    Some(true)
}

/// Whether `a` leaves `==` to `object`, and `b` has nothing to say about the likes of it.
#[inline]
fn goes_by_identity(a: &PyObject, b: &PyObject) -> bool {
    let is_aloof = |obj| type_of(obj).tp_richcompare.holds(object_richcompare);
    let is_atom = |obj| [&INT_TYPE, &STR_TYPE].iter().any(|ty| type_of(obj).is(ty));
    is_aloof(a) && (is_aloof(b) || a.is(&NONE) && is_atom(b))
}

/// The hash of a string or a small integer.
#[inline(always)]
pub fn atom_hash(key: &PyObject) -> Option<i64> {
    match downcast_exact::<PyUnicodeObject>(key) {
        Some(text) if text.hash.get() != 0 => Some(text.hash.get()),
        Some(text) => Some(text.text_hash()),
        None => {
            downcast_exact(key).and_then(PyLongObject::compact).map(never_minus_one)
        }
    }
}

/// `hash(key)`.
#[inline(always)]
pub fn plain_hash(key: &PyObject) -> Option<i64> {
    atom_hash(key).or_else(|| hash_other(key))
}

#[inline(never)]
fn hash_other(key: &PyObject) -> Option<i64> {
    hash_within(key, DEEPEST)
}

fn hash_within(key: &PyObject, depth: u32) -> Option<i64> {
    let ty = type_of(key);
    match downcast_exact::<PyTupleObject>(key) {
        Some(row) if row.ob_hash.get() != -1 => Some(row.ob_hash.get()),
        Some(row) => {
            let is_plain = |item: &Owned| {
                atom_hash(item).is_some()
                    || !type_of(item).has(flags::HEAPTYPE)
                        && hash_within(item, depth - 1).is_some()
            };
            (depth > 0 && row.items().iter().all(is_plain))
                .then(|| weak_references::hash(key).ok())?
        }
        None if ty.tp_hash.holds(address_hash)
            || [&INT_TYPE, &FLOAT_TYPE, &BOOL_TYPE].iter().any(|atom| ty.is(atom)) =>
        {
            weak_references::hash(key).ok()
        }
        None => foreseen_hash(key),
    }
}

/// `bool(obj)`.
#[inline(always)]
pub fn plain_truth(obj: &PyObject) -> Option<bool> {
    let ty = obj.ob_type.get();
    if ty == BOOL_TYPE.address() || ty == INT_TYPE.address() {
        // SAFETY: both have this struct.
        return Some(unsafe { &*obj.as_ptr().cast::<PyLongObject>() }.item_count() > 0);
    }
    truth_of_other(obj)
}

#[inline(never)]
fn truth_of_other(obj: &PyObject) -> Option<bool> {
    if let Some(length) = plain_length(obj) {
        return Some(length > 0);
    } else if obj.is(&NONE) {
        return Some(false);
    } else if let Some(x) = downcast_exact::<PyFloatObject>(obj) {
        return Some(x.value() != 0.0);
    }
    let has_no_say = number_slot(obj, |nb| &nb.nb_bool).is_none()
        && mapping_slot(obj, |mp| &mp.mp_length).is_none()
        && sequence_slot(obj, |sq| &sq.sq_length).is_none();
    has_no_say.then_some(true)
}

/// `isinstance(obj, classes)`.
pub fn plainly_instance(obj: &PyObject, classes: &PyObject) -> Option<bool> {
    let Some(several) = downcast_exact::<PyTupleObject>(classes) else {
        return is_instance_of_one(obj, classes);
    };
    let mut answers =
        several.items().iter().map(|class| is_instance_of_one(obj, class));
    answers.find(|&answer| answer != Some(false)).unwrap_or(Some(false))
}

#[inline]
fn is_instance_of_one(obj: &PyObject, class: &PyObject) -> Option<bool> {
    let ty = type_of(obj);
    if ty.is(class) || ty.is_subtype(downcast_exact::<PyTypeObject>(class)?) {
        return Some(true);
    }
    // It is not one, unless it claims some other class as its own.
    let claim = |ty| Some(type_lookup(ty, name!("__class__")).ok()??.id());
    let is_honest = ty.tp_getattro.holds(generic_get_attr)
        && (!ty.has(flags::HEAPTYPE)
            || version_tag(ty).is_some() && claim(ty) == claim(&OBJECT_TYPE));
    is_honest.then_some(false)
}
