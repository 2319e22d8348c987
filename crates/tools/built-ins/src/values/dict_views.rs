//! `keys()`, `values()` and `items()`.

use super::class_dict::new_proxy;
use super::counting::Recycled;
use super::dict_tables::peek_entries;
use super::iterators::install_iterator;
use crate::prelude::*;
use crate::sets::{as_plain_set, as_set};

native_type! { KEYS_TYPE = c"dict_keys", struct Keys { dict } }
native_type! { VALUES_TYPE = c"dict_values", struct Values { dict } }
native_type! { ITEMS_TYPE = c"dict_items", struct Items { dict } }
native_type! { VALUE_ITERATOR = c"dict_valueiterator", struct ValueIterator { keys: PyIterObject } }
native_type! { ITEM_ITERATOR = c"dict_itemiterator", struct ItemIterator { keys: PyIterObject, row: PyTupleObject } }
native_type! { KEYS_REVERSED = c"dict_reversekeyiterator", struct KeysReversed { dict; place: Place } }
native_type! { VALUES_REVERSED = c"dict_reversevalueiterator", struct ValuesReversed { dict; place: Place } }
native_type! { ITEMS_REVERSED = c"dict_reverseitemiterator", struct ItemsReversed { dict; place: Place } }

/// How many entries lie before a reverse iterator, and the size that the dictionary had.
type Place = Cell<(usize, usize)>;

/// The dictionary that a view is of.
pub fn dict_of(view: &PyObject) -> PyResult<Owned<PyDictObject>> {
    if let Some(dict) = downcast::<PyDictObject>(view) {
        return Ok(dict.new_ref());
    }
    let field = downcast::<Keys>(view)
        .map(|keys| &keys.dict)
        .or_else(|| downcast::<Values>(view).map(|values| &values.dict));
    let field =
        field.map_or_else(|| cast::<Items>(view).map(|items| &items.dict), Ok)?;
    Ok(cast::<PyDictObject>(&*filled(field)?)?.new_ref())
}

fn key_iterator(view: &PyObject) -> PyResult<Owned<PyIterObject>> {
    let keys = DICT_TYPE.tp_iter.get().expect("chapter 4 fills it")(
        dict_of(view)?.as_object(),
    )?;
    as_iterator(&keys).map(Layout::new_ref)
}

/// Steps a key iterator, and gives what `pick` takes from the entry that it passed. The
/// model's own step sees to the end, and to a dictionary that has changed.
#[inline]
pub fn next_in_dict<R>(
    it: &PyIterObject,
    pick: impl FnOnce(&Entry) -> R,
) -> PyResult<Option<R>> {
    // SAFETY: nothing changes until we have finished with the dictionary and its entries.
    if let Some(dict) = unsafe { it.it_seq.peek() }.and_then(downcast::<PyDictObject>)
        && dict.ma_used == it.it_size
        && it.it_given != it.it_size
    {
        // SAFETY: as above.
        let entries = unsafe { peek_entries(dict) };
        for (i, entry) in entries.iter().enumerate().skip(it.it_index.get()) {
            if let Some(entry) = entry {
                it.it_index.set(i + 1);
                it.it_given.update(|n| n + 1);
                return Ok(Some(pick(entry)));
            }
        }
    }
    weak_references::iter_next(it.as_object()).map(|_| None)
}

fn previous_pair(field: &Field, place: &Place) -> PyResult<Option<[Owned; 2]>> {
    let (Some(dict), (before, size)) = (field.get(), place.get()) else {
        return Ok(None);
    };
    let dict = cast::<PyDictObject>(&dict)?;
    if dict.ma_used.get() != size {
        place.set((0, usize::MAX));
        raise!(RUNTIME_ERROR, "dictionary changed size during iteration");
    }
    for i in (0..before).rev() {
        if let Some(entry) = dict.entry(i) {
            place.set((i, size));
            return Ok(Some([entry.key, entry.value]));
        }
    }
    field.set(None);
    Ok(None)
}

fn reversed<T>(
    view: &PyObject,
    new: Owned<T>,
    parts: fn(&T) -> (&Field, &Place),
) -> PyResult {
    let (dict, (field, place)) = (dict_of(view)?, parts(&new));
    place.set((dict.table(|table| table.entries.len()), dict.ma_used.get()));
    field.set(dict.into_object());
    Ok(new.into_object())
}

fn view_repr(view: &PyObject) -> PyResult<String> {
    let text = || Ok(format!("{}({})", type_of(view), repr(&list(all_items(view)?))?));
    join_parts(view, std::iter::once_with(text))
}

/// Whether every item of `items` is in `view`, or with `wanted` false, none is.
fn each_in(items: &PyObject, view: &PyObject, wanted: bool) -> PyResult<bool> {
    for item in iterate(items)? {
        if contains(view, &*item?)? != wanted {
            return Ok(false);
        }
    }
    Ok(true)
}

fn has_item(view: &PyObject, wanted: &PyObject) -> PyResult<bool> {
    let Some([key, value]) =
        downcast::<PyTupleObject>(wanted).map(PyTupleObject::items)
    else {
        return Ok(false);
    };
    look_up(&*dict_of(view)?, key)?
        .map_or(Ok(false), |found| same_or_equal(&found, value))
}

pub(crate) fn is_like_a_set(obj: &PyObject) -> bool {
    downcast::<Keys>(obj).is_some() || downcast::<Items>(obj).is_some()
}

/// Of two views, it is the shorter whose items are looked for.
fn isdisjoint(view: &PyObject, other: &PyObject) -> PyResult {
    if view.is(other) {
        return Ok(boolean(len(view)? == 0));
    }
    let is_set = is_like_a_set(other) || as_plain_set(other).is_some();
    let swap = is_set && len(other)? > len(view)?;
    let (items, within) = if swap { (view, other) } else { (other, view) };
    each_in(items, within, false).map(boolean)
}

fn compare_views(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    if !is_like_a_set(b) && as_set(b).is_none() {
        return not_implemented();
    }
    let sizes_fit = |op| holds(&count(len(a)?), op, &count(len(b)?));
    Ok(boolean(match op {
        CompareOp::Ne => !(sizes_fit(CompareOp::Eq)? && each_in(a, b, true)?),
        CompareOp::Gt | CompareOp::Ge => sizes_fit(op)? && each_in(b, a, true)?,
        _ => sizes_fit(op)? && each_in(a, b, true)?,
    }))
}

/// Makes an object whose one field refers to `value`.
fn holding<T>(
    new: PyResult<Owned<T>>,
    field: fn(&T) -> &Field,
    value: Owned,
) -> PyResult {
    new.inspect(|new| field(new).set(value)).map(Owned::into_object)
}

/// Whether this is an iterator that we make of two objects, and CPython of one.
pub fn is_wrapped_iterator(obj: &PyObject) -> bool {
    type_of(obj).is(&VALUE_ITERATOR) || type_of(obj).is(&ITEM_ITERATOR)
}

pub(crate) fn install() {
    for ty in [Keys::install(), Values::install(), Items::install()] {
        ty.tp_repr.set(view_repr);
        PySequenceMethods::add_to(ty)
            .sq_length
            .set(|view| Ok(dict_of(view)?.ma_used.get()));
        getters(
            ty,
            &[("mapping", |view| new_proxy(dict_of(view)?.as_object(), false))],
        );
    }
    for ty in [&KEYS_TYPE, &ITEMS_TYPE] {
        ty.tp_richcompare.set(compare_views);
        methods1(ty, &[("isdisjoint", isdisjoint)]);
    }
    PySequenceMethods::add_to(&KEYS_TYPE)
        .sq_contains
        .set(|view, key| Ok(look_up(&*dict_of(view)?, key)?.is_some()));
    PySequenceMethods::add_to(&ITEMS_TYPE).sq_contains.set(has_item);
    KEYS_TYPE.tp_iter.set(|view| key_iterator(view).map(Owned::into_object));
    VALUES_TYPE.tp_iter.set(|view| {
        let new = ValueIterator::blank()?;
        new.keys.set(key_iterator(view)?);
        Ok(new.into_object())
    });
    ITEMS_TYPE.tp_iter.set(|view| {
        let new = ItemIterator::blank()?;
        Recycled(&new.row).start(2, false);
        new.keys.set(key_iterator(view)?);
        Ok(new.into_object())
    });
    install_iterator(ValueIterator::install(), |it| {
        // SAFETY: it is set only as the iterator is made.
        let keys = unsafe { fixed(&cast::<ValueIterator>(it)?.keys) }?;
        next_in_dict(keys, |entry| entry.value.clone())
    });
    install_iterator(ItemIterator::install(), |it| {
        let ItemIterator { keys, row, .. } = cast(it)?;
        let both = |entry: &Entry| (entry.key.clone(), entry.value.clone());
        // SAFETY: as above.
        let Some((key, value)) = next_in_dict(unsafe { fixed(keys) }?, both)? else {
            return Ok(None);
        };
        match Recycled(row).is_free() {
            true => Recycled(row).pair(key, value),
            false => Ok(Some(tuple_of(&[&key, &value]))),
        }
    });
    macro_rules! reversible {
        ($($ty:ident)+: $iterator:ident, $pick:expr) => {
            install_iterator($iterator::install(), |it| {
                let it = cast::<$iterator>(it)?;
                Ok(previous_pair(&it.dict, &it.place)?.map($pick))
            });
            let start: UnaryFunc = |view| reversed(view, $iterator::blank()?, |it| (&it.dict, &it.place));
            $(methods0(&$ty, &[("__reversed__", start)]);)+
        };
    }
    reversible!(DICT_TYPE KEYS_TYPE: KeysReversed, |[key, _]| key);
    reversible!(VALUES_TYPE: ValuesReversed, |[_, value]| value);
    reversible!(ITEMS_TYPE: ItemsReversed, tuple);
    methods0(
        &DICT_TYPE,
        &[
            ("keys", |dict| holding(Keys::blank(), |view| &view.dict, dict.new_ref())),
            ("values", |dict| {
                holding(Values::blank(), |view| &view.dict, dict.new_ref())
            }),
            ("items", |dict| {
                holding(Items::blank(), |view| &view.dict, dict.new_ref())
            }),
        ],
    );
}
