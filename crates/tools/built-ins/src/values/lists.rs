//! The named methods of `list` and `tuple`.

use super::gathering::plain_contents;
use super::length_hint::length_hint;
use super::range::check_range_size;
use super::rows::Row;
use super::sizes::unsure;
use super::sort::sort_list;
use crate::prelude::*;

/// Changes a list. `change` must run no Python, and returns whatever it takes out.
pub fn edit<R>(
    obj: &PyObject,
    change: impl FnOnce(&mut Vec<Owned>) -> R,
) -> PyResult<R> {
    Ok(unsure(cast::<PyListObject>(obj)?.edit(change)))
}

/// The length of a built-in sequence, whatever a subclass says.
pub(crate) fn length(obj: &PyObject) -> PyResult<usize> {
    if let Some(length) = plain_length(obj) {
        return Ok(length);
    }
    PySequenceMethods::add_to(static_base(type_of(obj)))
        .sq_length
        .get()
        .map_or(Ok(0), |length| length(obj))
}

/// A position counted from either end, and kept within `0..=length`.
pub fn clamped(i: i64, length: usize) -> usize {
    size_from(if i < 0 { i + length as i64 } else { i }).min(length)
}

fn find(
    obj: &PyObject,
    wanted: &PyObject,
    within: std::ops::Range<usize>,
) -> PyResult<Option<usize>> {
    let row = Row::of(obj)?;
    for (i, item) in within.map_while(|i| Some((i, row.item(i)?))) {
        if same_or_equal(&item, wanted)? {
            return Ok(Some(i));
        }
    }
    Ok(None)
}

fn index_of(obj: &PyObject, args: Args) -> PyResult {
    let kind = static_base(type_of(obj));
    let method = if kind.is(&LIST_TYPE) { "list.index" } else { "tuple.index" };
    let [Some(wanted), start, stop] = signature(method, ["", "", ""], 1, args)? else {
        unreachable!("one is required")
    };
    let bound = |given: Option<&PyObject>, default| match given {
        None => Ok(default),
        Some(i) if has_index(i) => Ok(clamped(clipped(i)?, length(obj)?)),
        _ => raise!(
            TYPE_ERROR,
            "slice indices must be integers or have an __index__ method"
        ),
    };
    match find(obj, wanted, bound(start, 0)?..bound(stop, usize::MAX)?)? {
        Some(i) => Ok(count(i)),
        None => raise!(VALUE_ERROR, "{kind}.index(x): x not in {kind}"),
    }
}

fn count_of(obj: &PyObject, wanted: &PyObject) -> PyResult {
    Row::of(obj)?
        .each()
        .map(|item| same_or_equal(&item, wanted).map(usize::from))
        .sum::<PyResult<_>>()
        .map(count)
}

fn pop(obj: &PyObject, args: Args) -> PyResult {
    let [i] = signature("list.pop", [""], 0, args)?;
    let (i, this) = (i.map_or(Ok(-1), word)?, cast::<PyListObject>(obj)?);
    let n = this.count();
    match usize::try_from(if i < 0 { i + n as i64 } else { i }) {
        _ if n == 0 => raise!(INDEX_ERROR, "pop from empty list"),
        // SAFETY: the list gives up its last reference, as it becomes one shorter.
        Ok(i) if i + 1 == n => unsafe {
            this.ob_base.ob_size.set(i as isize);
            Ok(unsure(this.ob_item.get().add(i).read()))
        },
        Ok(i) if i < n => edit(obj, |items| items.remove(i)),
        _ => raise!(INDEX_ERROR, "pop index out of range"),
    }
}

fn insert(obj: &PyObject, args: Args) -> PyResult {
    let [i, item] = signature("list.insert", ["", ""], 2, args)?
        .map(|given| given.unwrap_or(&NONE));
    insert_at(obj, word(i)?, item)
}

/// `list.insert`.
pub fn insert_at(obj: &PyObject, i: i64, item: &PyObject) -> PyResult {
    edit(obj, |items| items.insert(clamped(i, items.len()), item.new_ref()))
        .map(|()| none())
}

fn remove(obj: &PyObject, wanted: &PyObject) -> PyResult {
    let Some(i) = find(obj, wanted, 0..usize::MAX)? else {
        raise!(VALUE_ERROR, "list.remove(x): x not in list")
    };
    edit(obj, |items| (i < items.len()).then(|| items.remove(i))).map(|_| none())
}

/// Makes room for so many more items, and an eighth to spare unless they are the first.
fn reserve(items: &mut Vec<Owned>, more: usize) {
    if items.len() + more > items.capacity() {
        items.reserve_exact(more + items.len() / 8);
    }
}

pub(super) fn extend(obj: &PyObject, iterable: &PyObject) -> PyResult<()> {
    let this = unsure(cast::<PyListObject>(obj)?);
    if let Some(row) =
        Row::plain(iterable).or(iterable.is(obj).then_some(Row::List(this)))
    {
        let more = row.count();
        check_size(this.count() + more)?;
        this.edit(|items| {
            reserve(items, more);
            match iterable.is(obj) {
                true => items.extend_from_within(..),
                // SAFETY: it is another row, and making references runs no Python.
                false => items.extend_from_slice(unsafe { row.peek() }),
            }
        });
        return Ok(());
    } else if this.allocated.get() == 0
        && let Some(items) = plain_contents(iterable)
    {
        this.replace(items);
        return Ok(());
    }
    let iterator = get_iter(iterable)?;
    let expected = check_size(length_hint(iterable)?)?;
    if !type_of(iterable).has(flags::HEAPTYPE) {
        this.edit(|items| reserve(items, expected));
    }
    for n in 1.. {
        if type_of(&iterator).tp_iternext.get().is_none() {
            // CPython keeps the slot that it started with, which misses the method.
            raise!(ATTRIBUTE_ERROR, "__next__");
        }
        let Some(item) = iter_next(&iterator)? else { break };
        check_size(n)?;
        quick_append(this, item);
    }
    Ok(())
}

/// The items of `list(iterable)`, which asks how many there will be.
pub fn listed(iterable: &PyObject) -> PyResult<Vec<Owned>> {
    if let Some(row) = Row::plain(iterable) {
        return check_size(row.count()).map(|_| unsure(row.to_vec()));
    }
    plain_contents(iterable)
        .map_or_else(|| drained_into(Vec::new(), iterable), |items| Ok(unsure(items)))
}

fn drained_into(room: Vec<Owned>, iterable: &PyObject) -> PyResult<Vec<Owned>> {
    let new = list(room);
    extend(&new, iterable)?;
    let items = edit(&new, std::mem::take);
    quick_drop(new);
    items
}

/// `PySequence_Fast`: the same, but it is the iterator that is asked.
pub fn fast_items(iterable: &PyObject, complaint: &str) -> PyResult<Vec<Owned>> {
    check_range_size(iterable)?;
    if let Some(row) = Row::plain(iterable) {
        return Ok(row.to_vec());
    } else if let Some(items) = plain_contents(iterable) {
        return Ok(unsure(items));
    }
    match catch(&TYPE_ERROR, get_iter(iterable))? {
        Some(iterator) => drained_into(Vec::with_capacity(16), &iterator),
        None => raise!(TYPE_ERROR, "{complaint}"),
    }
}

/// The `mp_subscript` of a built-in container.
pub fn subscript_of(ty: &PyTypeObject) -> BinaryFunc {
    PyMappingMethods::add_to(ty).mp_subscript.get().expect("chapter 4 fills it")
}

pub(crate) fn install() {
    for ty in [&LIST_TYPE, &TUPLE_TYPE] {
        methods(ty, &[("index", index_of)]);
        methods1(ty, &[("count", count_of)]);
    }
    methods(&LIST_TYPE, &[("pop", pop), ("insert", insert), ("sort", sort_list)]);
    methods1(
        &LIST_TYPE,
        &[
            ("remove", remove),
            ("extend", |obj, iterable| extend(obj, iterable).map(|()| none())),
            ("__getitem__", |obj, key| subscript_of(&LIST_TYPE)(obj, key)),
        ],
    );
    EXTEND.set(|list, iterable| extend(list.as_object(), iterable));
    GATHER.set(|iterable| match Row::plain(iterable) {
        Some(row) => Ok(row.to_vec()),
        None => bounded_items(iterable),
    });
    methods0(
        &LIST_TYPE,
        &[
            ("copy", |obj| unsure(Ok(list(Row::of(obj)?.to_vec())))),
            ("reverse", |obj| edit(obj, |items| items.reverse()).map(|()| none())),
            ("clear", |obj| {
                edit(obj, std::mem::take)
                    .map(|old| old.into_iter().rev().for_each(drop))
                    .map(|()| none())
            }),
        ],
    );
}
