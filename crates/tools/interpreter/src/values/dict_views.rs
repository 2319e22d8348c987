//! `keys()`, `values()` and `items()`.

use super::iterators::install_iterator;
use crate::prelude::*;

native_type! { KEYS_TYPE = c"dict_keys", struct Keys { dict } }
native_type! { VALUES_TYPE = c"dict_values", struct Values { dict } }
native_type! { ITEMS_TYPE = c"dict_items", struct Items { dict } }
native_type! { VALUE_ITERATOR = c"dict_valueiterator", struct ValueIterator { keys } }
native_type! { ITEM_ITERATOR = c"dict_itemiterator", struct ItemIterator { keys } }

fn dict_of(view: &PyObject) -> PyResult<Owned<PyDictObject>> {
    let field = downcast::<Keys>(view)
        .map(|keys| &keys.dict)
        .or(downcast::<Values>(view).map(|values| &values.dict));
    let field =
        field.map_or_else(|| cast::<Items>(view).map(|items| &items.dict), Ok)?;
    Ok(cast::<PyDictObject>(&*filled(field)?)?.new_ref())
}

fn key_iterator(view: &PyObject) -> PyResult {
    DICT_TYPE.tp_iter.get().expect("chapter 4 fills it")(dict_of(view)?.as_object())
}

/// Steps a key iterator, which notices any change, and reads the entry that it passed.
fn next_pair(keys: &Field) -> PyResult<Option<(Owned, Owned)>> {
    let keys = filled(keys)?;
    let it = as_iterator(&keys)?;
    let (Some(dict), position) = (it.it_seq.get(), it.it_index.clone()) else {
        return Ok(None);
    };
    Ok(iter_next(&keys)?.and(cast::<PyDictObject>(&dict)?.next_pair(&position)))
}

fn view_repr(view: &PyObject) -> PyResult<String> {
    Ok(format!("{}({})", type_of(view), repr(&list(all_items(view)?))?))
}

fn has_item(view: &PyObject, wanted: &PyObject) -> PyResult<bool> {
    let Some([key, value]) =
        downcast::<PyTupleObject>(wanted).map(PyTupleObject::items)
    else {
        return Ok(false);
    };
    dict_of(view)?.get(key)?.map_or(Ok(false), |found| same_or_equal(&found, value))
}

fn compare_views(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    if !type_of(b).is(&KEYS_TYPE) && !type_of(b).is(&ITEMS_TYPE) {
        return not_implemented();
    }
    if !matches!(op, CompareOp::Eq | CompareOp::Ne) {
        unsupported!("comparing dictionary views as sets");
    }
    let all_in = || {
        all_items(a)?
            .iter()
            .try_fold(true, |so_far, item| Ok(so_far && contains(b, item)?))
    };
    equality(op, || Ok(Some(len(a)? == len(b)? && all_in()?)))
}

/// Makes an object whose one field refers to `value`.
fn holding<T>(
    new: PyResult<Owned<T>>,
    field: fn(&T) -> &Field,
    value: Owned,
) -> PyResult {
    new.inspect(|new| field(new).set(value)).map(Owned::into_object)
}

pub fn install() {
    for ty in [Keys::install(), Values::install(), Items::install()] {
        ty.tp_repr.set(view_repr);
        PySequenceMethods::add_to(ty)
            .sq_length
            .set(|view| Ok(dict_of(view)?.ma_used.get()));
    }
    for ty in [&KEYS_TYPE, &ITEMS_TYPE] {
        ty.tp_richcompare.set(compare_views);
    }
    PySequenceMethods::add_to(&KEYS_TYPE)
        .sq_contains
        .set(|view, key| Ok(dict_of(view)?.get(key)?.is_some()));
    PySequenceMethods::add_to(&ITEMS_TYPE).sq_contains.set(has_item);
    KEYS_TYPE.tp_iter.set(key_iterator);
    VALUES_TYPE.tp_iter.set(|view| {
        holding(ValueIterator::blank(), |it| &it.keys, key_iterator(view)?)
    });
    ITEMS_TYPE
        .tp_iter
        .set(|view| holding(ItemIterator::blank(), |it| &it.keys, key_iterator(view)?));
    install_iterator(ValueIterator::install(), |it| {
        Ok(next_pair(&cast::<ValueIterator>(it)?.keys)?.map(|(_, value)| value))
    });
    install_iterator(ItemIterator::install(), |it| {
        Ok(next_pair(&cast::<ItemIterator>(it)?.keys)?
            .map(|pair| tuple(<[_; 2]>::from(pair))))
    });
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
