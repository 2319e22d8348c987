//! The named methods of `list` and `tuple`.

use super::sizes::unsure;
use super::sort::sort_list;
use crate::prelude::*;

/// The items of a list or a tuple as they are at each moment, whatever a subclass says.
pub fn live_items(obj: &PyObject) -> impl Iterator<Item = Owned> {
    let suite = PySequenceMethods::add_to(static_base(type_of(obj)));
    let exists = move |i| {
        suite.sq_length.get().is_some_and(|length| length(obj).is_ok_and(|n| i < n))
    };
    (0..)
        .take_while(move |&i| exists(i))
        .map_while(move |i| suite.sq_item.get()?(obj, i as isize).ok())
}

/// Changes a list. `change` must run no Python, and returns whatever it takes out.
pub fn edit<R>(
    obj: &PyObject,
    change: impl FnOnce(&mut Vec<Owned>) -> R,
) -> PyResult<R> {
    let this = cast::<PyListObject>(obj)?;
    let mut items = this.replace(Vec::new());
    let removed = unsure(change(&mut items));
    this.replace(items);
    Ok(removed)
}

pub fn length(obj: &PyObject) -> PyResult<usize> {
    PySequenceMethods::add_to(static_base(type_of(obj)))
        .sq_length
        .get()
        .map_or(Ok(0), |length| length(obj))
}

/// A position counted from either end, and kept within `0..=length`.
pub fn clamped(i: isize, length: usize) -> usize {
    if i < 0 { length.saturating_sub(i.unsigned_abs()) } else { length.min(i as usize) }
}

fn find(
    obj: &PyObject,
    wanted: &PyObject,
    within: std::ops::Range<usize>,
) -> PyResult<Option<usize>> {
    for (i, item) in live_items(obj).enumerate().take(within.end).skip(within.start) {
        if same_or_equal(&item, wanted)? {
            return Ok(Some(i));
        }
    }
    Ok(None)
}

fn index_of(obj: &PyObject, args: Args) -> PyResult {
    let [Some(wanted), start, stop] = signature("index", ["", "", ""], 1, args)? else {
        unreachable!("one is required")
    };
    let bound = |given: Option<&PyObject>, default| {
        given.map_or(Ok(default), |i| Ok(clamped(word(i)?, length(obj)?)))
    };
    let kind = static_base(type_of(obj));
    match find(obj, wanted, bound(start, 0)?..bound(stop, usize::MAX)?)? {
        Some(i) => Ok(count(i)),
        None => raise!(VALUE_ERROR, "{kind}.index(x): x not in {kind}"),
    }
}

fn count_of(obj: &PyObject, wanted: &PyObject) -> PyResult {
    live_items(obj)
        .map(|item| same_or_equal(&item, wanted).map(usize::from))
        .sum::<PyResult<_>>()
        .map(count)
}

fn pop(obj: &PyObject, args: Args) -> PyResult {
    let [i] = signature("pop", [""], 0, args)?;
    let (i, n) = (i.map_or(Ok(-1), word)?, length(obj)?);
    match if i < 0 { n.checked_sub(i.unsigned_abs()) } else { Some(i as usize) } {
        _ if n == 0 => raise!(INDEX_ERROR, "pop from empty list"),
        Some(i) if i < n => edit(obj, |items| items.remove(i)),
        _ => raise!(INDEX_ERROR, "pop index out of range"),
    }
}

fn insert(obj: &PyObject, args: Args) -> PyResult {
    let [i, item] = args.exactly("insert")?;
    let i = word(i)?;
    edit(obj, |items| items.insert(clamped(i, items.len()), item.new_ref()))
        .map(|()| none())
}

fn remove(obj: &PyObject, wanted: &PyObject) -> PyResult {
    let Some(i) = find(obj, wanted, 0..usize::MAX)? else {
        raise!(VALUE_ERROR, "list.remove(x): x not in list")
    };
    edit(obj, |items| (i < items.len()).then(|| items.remove(i))).map(|_| none())
}

fn extend(obj: &PyObject, iterable: &PyObject) -> PyResult {
    let concat = PySequenceMethods::add_to(&LIST_TYPE)
        .sq_inplace_concat
        .get()
        .expect("chapter 4 fills it");
    concat(obj, iterable).map(|_| none())
}

pub fn install() {
    for ty in [&LIST_TYPE, &TUPLE_TYPE] {
        methods(ty, &[("index", index_of)]);
        methods1(ty, &[("count", count_of)]);
    }
    methods(&LIST_TYPE, &[("pop", pop), ("insert", insert), ("sort", sort_list)]);
    methods1(&LIST_TYPE, &[("remove", remove), ("extend", extend)]);
    methods0(
        &LIST_TYPE,
        &[
            ("copy", |obj| unsure(Ok(list(live_items(obj).collect::<Vec<_>>())))),
            ("reverse", |obj| edit(obj, |items| items.reverse()).map(|()| none())),
            ("clear", |obj| {
                edit(obj, std::mem::take)
                    .map(|old| old.into_iter().rev().for_each(drop))
                    .map(|()| none())
            }),
        ],
    );
}
