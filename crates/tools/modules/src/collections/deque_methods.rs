//! The slots and methods of `deque`.

use std::mem::{offset_of, replace};

use built_ins::values::generic_alias::make_generic;
use built_ins::values::lists::{clamped, listed};

use super::deque::{DEQUE, Deque};
use super::deque_iterators::{BACKWARDS, FORWARDS, iterator_over};
use crate::order::End::{First, Last};
use crate::prelude::*;

pub const MUTATED: &str = "deque mutated during iteration";

fn this(obj: &PyObject) -> PyResult<&Deque> {
    cast(obj)
}

fn init(obj: &PyObject, args: Args) -> PyResult<()> {
    let (deque, [iterable, limit]) =
        (this(obj)?, signature("deque", ["iterable", "maxlen"], 0, args)?);
    let limit = unless_none(limit).map(|limit| match downcast::<PyLongObject>(limit) {
        None => raise!(TYPE_ERROR, "an integer is required"),
        Some(_) if word(limit)? < 0 => {
            raise!(VALUE_ERROR, "maxlen must be non-negative")
        }
        Some(_) => word(limit),
    });
    deque.set_limit(limit.transpose()?);
    deque.clear();
    iterable.map_or(Ok(()), |iterable| deque.extend(iterable, Last))
}

fn copy(obj: &PyObject) -> PyResult {
    let (class, limit) = (class_of(obj), this(obj)?.limit().map(int));
    let new = call(&class, &[&[obj], limit.as_deref().as_slice()].concat())?;
    if downcast::<Deque>(&new).is_none() {
        raise!(
            TYPE_ERROR,
            "{}() must return a deque, not {}",
            type_of(obj),
            type_of(&new)
        );
    }
    Ok(new)
}

fn concatenate(a: &PyObject, b: &PyObject) -> PyResult {
    if downcast::<Deque>(b).is_none() {
        raise!(
            TYPE_ERROR,
            "can only concatenate deque (not \"{}\") to deque",
            type_of(b)
        );
    }
    let new = copy(a)?;
    this(&new)?.extend(b, Last).map(|()| new)
}

/// The first of these positions whose item equals `wanted`. If a comparison that says no
/// has changed the deque, that is an error of this class.
fn find(
    deque: &Deque,
    wanted: &PyObject,
    within: std::ops::Range<usize>,
    class: &PyTypeObject,
) -> PyResult<Option<usize>> {
    let changes = deque.changes.get();
    for (i, item) in within.map_while(|i| Some((i, deque.item(i)?))) {
        if same_or_equal(&item, wanted)? {
            return Ok(Some(i));
        }
        check_unchanged(deque, changes, class)?;
    }
    Ok(None)
}

fn check_unchanged(
    deque: &Deque,
    changes: usize,
    class: &PyTypeObject,
) -> PyResult<()> {
    if deque.changes.get() == changes {
        Ok(())
    } else {
        Err(PyErr::new(class, MUTATED))
    }
}

fn count_of(obj: &PyObject, wanted: &PyObject) -> PyResult {
    let deque = this(obj)?;
    let (changes, mut found) = (deque.changes.get(), 0);
    for item in deque.each() {
        found += usize::from(same_or_equal(&item, wanted)?);
        check_unchanged(deque, changes, &RUNTIME_ERROR)?;
    }
    Ok(count(found))
}

fn index_of(obj: &PyObject, args: Args) -> PyResult {
    let (deque, [wanted, start, stop]) =
        (this(obj)?, signature("deque.index", [""; 3], 1, args)?);
    let bound = |given: Option<&PyObject>, usual| match given {
        None => Ok(usual),
        Some(i) if has_index(i) => Ok(clamped(clipped(i)?, deque.count())),
        _ => raise!(
            TYPE_ERROR,
            "slice indices must be integers or have an __index__ method"
        ),
    };
    let within = bound(start, 0)?..bound(stop, usize::MAX)?;
    match find(deque, wanted.unwrap_or(&NONE), within, &RUNTIME_ERROR)? {
        Some(i) => Ok(count(i)),
        None => raise!(VALUE_ERROR, "deque.index(x): x not in deque"),
    }
}

fn remove(obj: &PyObject, wanted: &PyObject) -> PyResult {
    let deque = this(obj)?;
    let changes = deque.changes.get();
    let Some(i) = find(deque, wanted, 0..usize::MAX, &INDEX_ERROR)? else {
        raise!(VALUE_ERROR, "deque.remove(x): x not in deque")
    };
    check_unchanged(deque, changes, &INDEX_ERROR)?;
    done(store(obj, i as isize, None))
}

fn store(obj: &PyObject, i: isize, value: Given) -> PyResult<()> {
    let deque = this(obj)?;
    deque.item_at(i)?;
    drop(match value {
        Some(value) => {
            Some(deque.lend(|items| replace(&mut items[i as usize], value.new_ref())))
        }
        None => deque.change(|items| items.remove(i as usize)),
    });
    Ok(())
}

fn insert(obj: &PyObject, args: Args) -> PyResult {
    let (deque, [i, item]) = (this(obj)?, exactly("deque.insert", args)?);
    let i = word(i)?;
    if !deque.has_room_for(deque.count() + 1) {
        raise!(INDEX_ERROR, "deque already at its maximum size");
    }
    deque.change(|items| items.insert(clamped(i, items.len()), item.new_ref()));
    Ok(none())
}

fn rotate(obj: &PyObject, args: Args) -> PyResult {
    let [steps] = signature("deque.rotate", [""], 0, args)?;
    this(obj)?.rotate(steps.map_or(Ok(1), word)?);
    Ok(none())
}

fn compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    let (x, Some(y)) = (this(a)?, downcast::<Deque>(b)) else {
        return not_implemented();
    };
    if matches!(op, CompareOp::Eq | CompareOp::Ne)
        && (a.is(b) || x.count() != y.count())
    {
        return comparison(op, Some(x.count().cmp(&y.count())));
    }
    let (left, right) = (get_iter(a)?, get_iter(b)?);
    loop {
        match (iter_next(&left)?, iter_next(&right)?) {
            (Some(x), Some(y)) if same_or_equal(&x, &y)? => {}
            (Some(x), Some(y)) => return holds(&x, op, &y).map(boolean),
            (x, y) => return comparison(op, Some(x.is_some().cmp(&y.is_some()))),
        }
    }
}

fn show(obj: &PyObject) -> PyResult<String> {
    let text = unless_inside(obj, || {
        let items = repr(&list(listed(obj)?))?;
        let limit = this(obj)?.limit().map(|limit| format!(", maxlen={limit}"));
        Ok(format!("{}({items}{})", name_of(type_of(obj)), limit.unwrap_or_default()))
    });
    Ok(text?.unwrap_or("[...]".into()))
}

fn reduce(obj: &PyObject) -> PyResult {
    let state = call_method(obj, "__getstate__", &[])?;
    let arguments =
        this(obj)?.limit().map_or(tuple([]), |limit| tuple([tuple([]), int(limit)]));
    Ok(tuple([class_of(obj), arguments, state, get_iter(obj)?]))
}

pub fn install() {
    let ty = &DEQUE;
    // SAFETY: it was declared with this struct and `HAVE_GC`, and the word is empty.
    unsafe {
        make_collectable::<Deque>(ty);
        ty.add_flags(machine::MATCHES_SEQUENCE);
        ty.tp_weaklistoffset.set(offset_of!(Deque, weak) as isize);
    }
    ty.tp_new.set(generic_new);
    ty.tp_init.set(init);
    ty.tp_repr.set(show);
    ty.tp_hash.set(unhashable);
    ty.tp_richcompare.set(compare);
    ty.tp_iter.set(|a| iterator_over(&FORWARDS, this(a)?));
    let sq = PySequenceMethods::add_to(ty);
    sq.sq_length.set(|a| this(a).map(Deque::count));
    sq.sq_item.set(|a, i| this(a)?.item_at(i));
    sq.sq_ass_item.set(store);
    sq.sq_contains.set(|a, item| {
        Ok(find(this(a)?, item, 0..usize::MAX, &RUNTIME_ERROR)?.is_some())
    });
    sq.sq_concat.set(concatenate);
    sq.sq_repeat.set(|a, times| {
        copy(a).and_then(|new| this(&new)?.repeat(times).map(|()| new))
    });
    sq.sq_inplace_concat.set(|a, b| this(a)?.extend(b, Last).map(|()| a.new_ref()));
    sq.sq_inplace_repeat.set(|a, times| this(a)?.repeat(times).map(|()| a.new_ref()));
    methods0(
        ty,
        &[
            ("pop", |a| this(a)?.pop(Last)),
            ("popleft", |a| this(a)?.pop(First)),
            ("clear", |a| done(this(a).map(Deque::clear))),
            ("reverse", |a| {
                done(
                    this(a)
                        .map(|a| a.change(|items| items.make_contiguous().reverse())),
                )
            }),
            ("copy", copy),
            ("__copy__", copy),
            ("__reduce__", reduce),
            ("__reversed__", |a| iterator_over(&BACKWARDS, this(a)?)),
        ],
    );
    methods1(
        ty,
        &[
            ("append", |a, item| done(this(a)?.push(item.new_ref(), Last))),
            ("appendleft", |a, item| done(this(a)?.push(item.new_ref(), First))),
            ("extend", |a, items| done(this(a)?.extend(items, Last))),
            ("extendleft", |a, items| done(this(a)?.extend(items, First))),
            ("count", count_of),
            ("remove", remove),
        ],
    );
    methods(ty, &[("index", index_of), ("insert", insert), ("rotate", rotate)]);
    getters(ty, &[("maxlen", |a| Ok(this(a)?.limit().map_or_else(none, int)))]);
    make_generic(ty);
    add_type(ty);
}
