//! The slots and methods of `set` and `frozenset`.

use std::mem::offset_of;

use super::algebra::Set;
use super::iterator::iterator_over;
use super::object::{FROZENSET_TYPE, PyFrozenSetObject, PySetObject, SET_TYPE};
use super::object::{as_set, element_hash};
use super::table::SMALLEST;
use crate::prelude::*;
use crate::values::dicts::key_error;
use crate::values::generic_alias::make_generic;
use crate::values::iterators::without_keywords_for_init;
use crate::values::lists::listed;
use crate::values::sizes::basic_size;

fn this(obj: &PyObject) -> PyResult<&PySetObject> {
    as_set(obj).map_or_else(|| cast(obj), Ok)
}

/// The iterable that `builtin`, or its subclass `ty`, is called with.
fn source<'a>(
    builtin: &PyTypeObject,
    ty: &PyTypeObject,
    args: Args<'a>,
) -> PyResult<Option<&'a PyObject>> {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "{builtin}() takes no keyword arguments");
    }
    match args.positional {
        [] | [_] => Ok(args.positional.first().copied()),
        _ => args.unpack(&ty.to_string(), 0).map(|[iterable]| iterable),
    }
}

fn set_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let (set, iterable) = (this(obj)?, source(&SET_TYPE, type_of(obj), args)?);
    set.clear();
    iterable.map_or(Ok(()), |iterable| set.update(iterable))
}

fn frozenset_new(ty: &PyTypeObject, args: Args) -> PyResult {
    match source(&FROZENSET_TYPE, ty, without_keywords_for_init(ty, args))? {
        Some(same) if ty.is(&FROZENSET_TYPE) && type_of(same).is(ty) => {
            Ok(same.new_ref())
        }
        Some(iterable) => made(PySetObject::of(ty, iterable)),
        None => made(PySetObject::new(ty)),
    }
}

fn set_repr(obj: &PyObject) -> PyResult<String> {
    let (set, ty) = (this(obj)?, held_type_of(obj));
    let keys = || {
        let keys: Vec<_> = set.entries().map(|(key, _)| key).collect();
        let parts = keys.iter().map(|key| repr(key)).collect::<PyResult<Vec<_>>>()?;
        Ok(if keys.is_empty() {
            String::new()
        } else {
            format!("{{{}}}", parts.join(", "))
        })
    };
    let inside = join_parts(obj, std::iter::once_with(keys))?;
    let is_display = ty.is(&SET_TYPE) && inside.starts_with('{');
    Ok(if is_display { inside } else { format!("{}({inside})", *ty) })
}

/// A hash of the keys that does not depend on their order.
fn hash_of_keys(set: &PySetObject) -> i64 {
    let scatter = |h: u64| (h ^ 89869747 ^ (h << 16)).wrapping_mul(3644798167);
    let size = (set.len() as u64 + 1).wrapping_mul(1927868237);
    let all = set.entries().fold(size, |all, (_, hash)| all ^ scatter(hash as u64));
    let mixed = all ^ (all >> 11) ^ (all >> 25);
    match mixed.wrapping_mul(69069).wrapping_add(907133923) as i64 {
        -1 => 590923713,
        hash => hash,
    }
}

fn frozenset_hash(obj: &PyObject) -> PyResult<i64> {
    let set = this(obj)?;
    if set.hash.get() == 0 {
        set.hash.set(hash_of_keys(set));
    }
    Ok(set.hash.get())
}

/// A set cannot be a key, but it can be looked for, as if it were frozen.
#[inline]
fn hash_to_seek(key: &PyObject) -> PyResult<i64> {
    element_hash(key).or_else(|error| match downcast(key) {
        Some(set) if error.matches(&TYPE_ERROR) => Ok(hash_of_keys(set)),
        _ => Err(error),
    })
}

fn set_contains(obj: &PyObject, key: &PyObject) -> PyResult<bool> {
    this(obj)?.contains_hashed(key, hash_to_seek(key)?)
}

fn discard(obj: &PyObject, key: &PyObject) -> PyResult<bool> {
    this(obj)?.discard_hashed(key, hash_to_seek(key)?)
}

fn compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let (x, Some(y)) = (this(a)?, as_set(b)) else { return not_implemented() };
    let hashes_differ = x.hash != y.hash && x.hash.get() != 0 && y.hash.get() != 0;
    let equal = || Ok(x.len() == y.len() && !hashes_differ && x.is_subset(b)?);
    Ok(boolean(match op {
        CompareOp::Eq => equal()?,
        CompareOp::Ne => !equal()?,
        CompareOp::Le => x.is_subset(b)?,
        CompareOp::Ge => y.is_subset(a)?,
        CompareOp::Lt => x.len() < y.len() && x.is_subset(b)?,
        CompareOp::Gt => x.len() > y.len() && y.is_subset(a)?,
    }))
}

fn made(new: PyResult<Set>) -> PyResult {
    new.map(Owned::into_object)
}

fn done<T>(result: PyResult<T>) -> PyResult {
    result.map(|_| none())
}

/// An operator, which unlike a method takes only another set.
fn operator(
    a: &PyObject,
    b: &PyObject,
    apply: fn(&PySetObject, &PyObject) -> PyResult<Set>,
) -> PyResult {
    as_set(b).and(as_set(a)).map_or_else(not_implemented, |a| made(apply(a, b)))
}

fn in_place(
    a: &PyObject,
    b: &PyObject,
    apply: fn(&PySetObject, &PyObject) -> PyResult<()>,
) -> PyResult {
    if as_set(b).is_none() {
        return not_implemented();
    }
    apply(this(a)?, b).map(|()| a.new_ref())
}

/// The operands of a method that takes any number.
fn others<'a>(
    method: &str,
    obj: &PyObject,
    args: Args<'a>,
) -> PyResult<&'a [&'a PyObject]> {
    if !args.keywords.is_empty() {
        no_keywords(&format!("{}.{method}", static_base(type_of(obj))), args)?;
    }
    Ok(args.positional)
}

fn copy(obj: &PyObject) -> PyResult {
    if type_of(obj).is(&FROZENSET_TYPE) {
        Ok(obj.new_ref())
    } else {
        made(this(obj)?.copy())
    }
}

fn reduce(obj: &PyObject) -> PyResult {
    let keys = list(listed(obj)?);
    let state = call_method(obj, "__getstate__", &[])?;
    Ok(tuple([type_of(obj).as_object().new_ref(), tuple([keys]), state]))
}

fn size_of_set(obj: &PyObject) -> PyResult {
    let outside = Some(this(obj)?.size()).filter(|&size| size > SMALLEST);
    Ok(count(basic_size(type_of(obj))? + 16 * outside.unwrap_or(0)))
}

/// What the two types have in common.
fn install_either(ty: &'static PyTypeObject) {
    // SAFETY: both types have this struct, and that field is the word for the list.
    unsafe { ty.tp_weaklistoffset.set(offset_of!(PySetObject, weakreflist) as isize) };
    ty.tp_repr.set(set_repr);
    ty.tp_richcompare.set(compare);
    ty.tp_iter.set(|obj| iterator_over(this(obj)?));
    let (sq, nb) = (PySequenceMethods::add_to(ty), PyNumberMethods::add_to(ty));
    sq.sq_length.set(|obj| this(obj).map(PySetObject::len));
    sq.sq_contains.set(set_contains);
    nb.nb_or.set(|a, b| operator(a, b, |a, b| a.union(&[b])));
    nb.nb_and.set(|a, b| operator(a, b, PySetObject::intersection));
    nb.nb_subtract.set(|a, b| operator(a, b, PySetObject::difference));
    nb.nb_xor.set(|a, b| operator(a, b, PySetObject::symmetric_difference));
    methods0(
        ty,
        &[("copy", copy), ("__reduce__", reduce), ("__sizeof__", size_of_set)],
    );
    methods1(
        ty,
        &[
            ("__contains__", |a, key| set_contains(a, key).map(boolean)),
            ("isdisjoint", |a, b| this(a)?.is_disjoint(b).map(boolean)),
            ("issubset", |a, b| this(a)?.is_subset(b).map(boolean)),
            ("issuperset", |a, b| this(a)?.is_superset(b).map(boolean)),
            ("symmetric_difference", |a, b| made(this(a)?.symmetric_difference(b))),
        ],
    );
    methods(
        ty,
        &[
            ("union", |a, args| made(this(a)?.union(others("union", a, args)?))),
            ("intersection", |a, args| {
                made(this(a)?.intersection_of_all(others("intersection", a, args)?))
            }),
            ("difference", |a, args| {
                made(this(a)?.difference_of_all(others("difference", a, args)?))
            }),
        ],
    );
    make_generic(ty);
    add_type(ty);
}

/// What only a set that can change has.
fn install_changes(ty: &PyTypeObject) {
    let nb = PyNumberMethods::add_to(ty);
    nb.nb_inplace_or.set(|a, b| in_place(a, b, PySetObject::update));
    nb.nb_inplace_and.set(|a, b| in_place(a, b, |a, b| a.intersection_update(&[b])));
    nb.nb_inplace_subtract.set(|a, b| in_place(a, b, PySetObject::difference_update));
    nb.nb_inplace_xor
        .set(|a, b| in_place(a, b, PySetObject::symmetric_difference_update));
    methods0(
        ty,
        &[
            ("clear", |a| done(this(a).map(PySetObject::clear))),
            ("pop", |a| {
                this(a)?
                    .pop()
                    .ok_or_else(|| key_error(&string("pop from an empty set")))
            }),
        ],
    );
    methods1(
        ty,
        &[
            ("add", |a, key| done(this(a)?.add(key.new_ref()))),
            ("discard", |a, key| done(discard(a, key))),
            ("remove", |a, key| {
                discard(a, key)?.then(none).ok_or_else(|| key_error(key))
            }),
            ("symmetric_difference_update", |a, b| {
                done(this(a)?.symmetric_difference_update(b))
            }),
        ],
    );
    methods(
        ty,
        &[
            ("update", |a, args| {
                let (set, others) = (this(a)?, others("update", a, args)?);
                done(others.iter().try_for_each(|other| set.update(other)))
            }),
            ("difference_update", |a, args| {
                let (set, others) = (this(a)?, others("difference_update", a, args)?);
                done(others.iter().try_for_each(|other| set.difference_update(other)))
            }),
            ("intersection_update", |a, args| {
                let others = others("intersection_update", a, args)?;
                done(this(a)?.intersection_update(others))
            }),
        ],
    );
}

pub fn install() {
    // SAFETY: each was declared with this struct, and with `HAVE_GC`.
    unsafe {
        make_collectable::<PySetObject>(&SET_TYPE);
        make_collectable::<PyFrozenSetObject>(&FROZENSET_TYPE);
    }
    SET_TYPE.tp_new.set(|ty, _| made(PySetObject::new(ty)));
    SET_TYPE.tp_init.set(set_init);
    SET_TYPE.tp_hash.set(unhashable);
    FROZENSET_TYPE.tp_new.set(frozenset_new);
    FROZENSET_TYPE.tp_hash.set(frozenset_hash);
    install_changes(&SET_TYPE);
    install_either(&SET_TYPE);
    install_either(&FROZENSET_TYPE);
}
