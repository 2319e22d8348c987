//! `__reduce__` and `__setstate__` for the built-in iterators, so that they can be copied.

use super::iter_of;
use crate::prelude::*;
use crate::values::dict_views as views;
use crate::values::iterators::{CALLABLE_ITERATOR, ENUMERATE_TYPE, FILTER_TYPE};
use crate::values::iterators::{CallIterator, Enumerate, Filter, Map, Zip};
use crate::values::iterators::{MAP_TYPE, ZIP_TYPE};
use crate::values::lists::length;
use crate::values::reversed::{LIST_REVERSED, ListReversed, REVERSED_TYPE, Reversed};

/// Call the object's class with these, and give the result any state.
fn remade(obj: &PyObject, arguments: Vec<Owned>, state: Option<Owned>) -> PyResult {
    let parts = [type_of(obj).as_object().new_ref(), tuple(arguments)];
    Ok(tuple(Vec::from_iter(parts.into_iter().chain(state))))
}

fn position_from(state: &PyObject) -> PyResult<i64> {
    if downcast::<PyLongObject>(state).is_none() {
        raise!(TYPE_ERROR, "an integer is required");
    }
    word(state)
}

fn reduce_bookmark(obj: &PyObject) -> PyResult {
    let it = as_iterator(obj)?;
    match (it.it_seq.get(), &*type_of(obj).name()) {
        (Some(source), _) => iter_of(source, Some(count(it.it_index.get()))),
        (None, "list_iterator") => iter_of(list([]), None),
        (None, "iterator" | "tuple_iterator") => iter_of(tuple([]), None),
        (None, _) => iter_of(string(""), None),
    }
}

fn move_bookmark(obj: &PyObject, state: &PyObject) -> PyResult {
    let (it, position) = (as_iterator(obj)?, position_from(state)?);
    match (it.it_seq.get(), &*type_of(obj).name()) {
        (None, _) => {}
        (_, "list_iterator") if position < 0 => it.it_seq.set(None),
        (_, "iterator") => it.it_index.set(size_from(position)),
        (Some(source), _) => it.it_index.set(size_from(position).min(length(&source)?)),
    }
    Ok(none())
}

/// A dictionary's iterator becomes a list of what it has left. It is run to its end, which
/// runs no Python, and is then put back. `keys` is the part of it that moves.
fn reduce_forwards(obj: &PyObject, keys: &PyObject) -> PyResult {
    let it = as_iterator(keys)?;
    let counters = [&it.it_index, &it.it_size, &it.it_given];
    let (dict, before) = (it.it_seq.get(), counters.map(Cell::get));
    let rest = bounded_items(obj);
    it.it_seq.set(dict);
    counters.iter().zip(before).for_each(|(counter, n)| counter.set(n));
    iter_of(list(rest?), None)
}

fn reduce_backwards<T: Copy>(
    obj: &PyObject,
    field: &Field,
    place: &Cell<T>,
) -> PyResult {
    let (dict, before, rest) = (field.get(), place.get(), bounded_items(obj));
    field.set(dict);
    place.set(before);
    iter_of(list(rest?), None)
}

/// The sequence that either kind of reversed iterator has, and how much of it is left.
fn reversal(obj: &PyObject) -> PyResult<(&Field, &Cell<usize>)> {
    match downcast::<ListReversed>(obj) {
        Some(it) => Ok((&it.source, &it.left)),
        None => cast::<Reversed>(obj).map(|it| (&it.source, &it.left)),
    }
}

fn reduce_reversal(obj: &PyObject) -> PyResult {
    let ((source, left), is_of_list) =
        (reversal(obj)?, type_of(obj).is(&LIST_REVERSED));
    let class =
        if is_of_list { &REVERSED_TYPE } else { type_of(obj) }.as_object().new_ref();
    Ok(match source.get() {
        Some(source) => tuple([class, tuple([source]), int(left.get() as i64 - 1)]),
        None => tuple([class, tuple([if is_of_list { list([]) } else { tuple([]) }])]),
    })
}

fn move_reversal(obj: &PyObject, state: &PyObject) -> PyResult {
    let ((source, left), position) = (reversal(obj)?, position_from(state)?);
    if let Some(source) = source.get() {
        let size = if type_of(obj).is(&LIST_REVERSED) {
            length(&source)
        } else {
            len(&source)
        };
        left.set(size_from(position.saturating_add(1)).min(size?));
    }
    Ok(none())
}

fn reduce_zip(obj: &PyObject) -> PyResult {
    let it = cast::<Zip>(obj)?;
    remade(
        obj,
        filled(&it.sources)?.items().into(),
        it.strict.get().then(|| boolean(true)),
    )
}

fn reduce_map(obj: &PyObject) -> PyResult {
    let it = cast::<Map>(obj)?;
    let arguments = [&[filled(&it.function)?], filled(&it.sources)?.items()].concat();
    remade(obj, arguments, it.strict.get().then(|| boolean(true)))
}

fn set_strict(strict: &Cell<bool>, state: &PyObject) -> PyResult {
    strict.set(is_true(state)?);
    Ok(none())
}

fn reduce_calls(obj: &PyObject) -> PyResult {
    let it = cast::<CallIterator>(obj)?;
    match it.function.get().zip(it.sentinel.get()) {
        Some(both) => Ok(tuple([super::builtin("iter")?, tuple(<[_; 2]>::from(both))])),
        None => iter_of(tuple([]), None),
    }
}

fn copyable(ty: &PyTypeObject, reduce: UnaryFunc, setstate: Option<BinaryFunc>) {
    methods0(ty, &[("__reduce__", reduce)]);
    methods1(ty, setstate.map(|setstate| ("__setstate__", setstate)).as_slice());
}

pub fn install() {
    for ty in ITERATOR_TYPES {
        if is_builtin_named(ty, "dict_keyiterator") {
            copyable(ty, |it| reduce_forwards(it, it), None);
        } else {
            copyable(ty, reduce_bookmark, Some(move_bookmark));
        }
    }
    macro_rules! of_dictionaries {
        ($($a:ident: $forwards:ident)+; $($b:ident: $backwards:ident)+) => {
            $(copyable(&views::$a, |it| {
                reduce_forwards(it, filled(&cast::<views::$forwards>(it)?.keys)?.as_object())
            }, None);)+
            $(copyable(&views::$b, |obj| {
                cast::<views::$backwards>(obj).and_then(|it| reduce_backwards(obj, &it.dict, &it.place))
            }, None);)+
        };
    }
    of_dictionaries!(
        VALUE_ITERATOR: ValueIterator ITEM_ITERATOR: ItemIterator;
        KEYS_REVERSED: KeysReversed VALUES_REVERSED: ValuesReversed
        ITEMS_REVERSED: ItemsReversed
    );
    copyable(&REVERSED_TYPE, reduce_reversal, Some(move_reversal));
    copyable(&LIST_REVERSED, reduce_reversal, Some(move_reversal));
    copyable(
        &ZIP_TYPE,
        reduce_zip,
        Some(|it, state| set_strict(&cast::<Zip>(it)?.strict, state)),
    );
    copyable(
        &MAP_TYPE,
        reduce_map,
        Some(|it, state| set_strict(&cast::<Map>(it)?.strict, state)),
    );
    copyable(&CALLABLE_ITERATOR, reduce_calls, None);
    let reduce_filter = |obj: &PyObject| {
        let it = cast::<Filter>(obj)?;
        remade(obj, vec![filled(&it.function)?, filled(&it.source)?], None)
    };
    let reduce_enumerate = |obj: &PyObject| {
        let it = cast::<Enumerate>(obj)?;
        remade(obj, vec![filled(&it.source)?, it.number()], None)
    };
    copyable(&FILTER_TYPE, reduce_filter, None);
    copyable(&ENUMERATE_TYPE, reduce_enumerate, None);
}
