//! The views of an `OrderedDict`, and the iterator that they share.

use std::ffi::CStr;

use built_ins::reduce::iter_of;
use built_ins::values::counting::Recycled;
use built_ins::values::dict_tables::value_for;
use built_ins::values::dict_views::{ITEMS_TYPE, KEYS_TYPE, VALUES_TYPE};
use built_ins::values::dict_views::{Items, Keys, Values, dict_of};
use built_ins::values::iterators::install_iterator;

use super::ordered_dict::{ORDERED_DICT, OrderedDict, not_found};
use crate::order::{End, Id};
use crate::prelude::*;

const fn view_type(name: &'static CStr, base: &'static StaticType) -> StaticType {
    // SAFETY: it is only called to fill a static.
    unsafe { StaticType::subtype(name, base) }.with_flags(flags::HAVE_GC)
}

static KEYS: StaticType = view_type(c"odict_keys", &KEYS_TYPE);
static VALUES: StaticType = view_type(c"odict_values", &VALUES_TYPE);
static ITEMS: StaticType = view_type(c"odict_items", &ITEMS_TYPE);

#[derive(Clone)]
pub struct Walk {
    /// The type of the view whose items it gives.
    view: &'static PyTypeObject,
    towards: End,
    next: Cell<Option<Id>>,
    changes: usize,
    size: Cell<usize>,
}

native_type! {
    ITERATOR = c"odict_iterator", struct OrderedIterator { source: OrderedDict, row: PyTupleObject; walk: Payload<Walk> }
}

fn walking(source: Option<Owned<OrderedDict>>, walk: Walk) -> PyResult {
    let new = OrderedIterator::blank()?;
    new.source.set(source);
    if walk.view.is(&ITEMS) {
        Recycled(&new.row).start(2, false);
    }
    new.walk.init(walk);
    Ok(new.into_object())
}

/// An iterator over an `OrderedDict` or one of its views.
fn start(obj: &PyObject, towards: End) -> PyResult {
    let view =
        [&VALUES, &ITEMS].into_iter().find(|ty| type_of(obj).is(ty)).unwrap_or(&KEYS);
    let source = cast::<OrderedDict>(dict_of(obj)?.as_object())?.new_ref();
    let (order, size) = (source.order(), source.dict.ma_used.clone());
    let (next, changes) = (Cell::new(order.end(towards.other())), order.changes.get());
    walking(Some(source), Walk { view, towards, next, changes, size })
}

fn next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let it = cast::<OrderedIterator>(obj)?;
    let Some((source, walk)) = it.source.take().zip(it.walk.get()) else {
        return Ok(None);
    };
    let (order, Some(id)) = (source.order(), walk.next.get()) else { return Ok(None) };
    let Some(key) = order.key(id).filter(|_| order.changes.get() == walk.changes)
    else {
        raise!(RUNTIME_ERROR, "OrderedDict mutated during iteration")
    };
    it.source.set(source.clone());
    if source.dict.ma_used != walk.size {
        walk.size.set(usize::MAX);
        raise!(RUNTIME_ERROR, "OrderedDict changed size during iteration");
    }
    // CPython keeps only the key, and has to find its link again.
    walk.next.set(None);
    let is_watched = source.is_watched.get();
    if is_watched && source.find(&key, source.hash(&key)?)?.is_none() {
        return Err(not_found(&key));
    }
    walk.next.set(order.neighbour(id, walk.towards));
    if walk.view.is(&KEYS) {
        return Ok(Some(key));
    }
    let value = if is_watched {
        source.value(&key)
    } else {
        value_for(&source.dict, &key, id.1)
    };
    let value = value?.ok_or_else(|| not_found(&key))?;
    if walk.view.is(&VALUES) {
        Ok(Some(value))
    } else {
        Recycled(&it.row).pair(key, value)
    }
}

fn reduce(obj: &PyObject) -> PyResult {
    let it = cast::<OrderedIterator>(obj)?;
    let twin = walking(it.source.get(), it.walk.get().ok_or_else(blank)?.clone())?;
    iter_of(list(bounded_items(&twin)?), None)
}

fn view_of<T: Layout>(
    obj: &PyObject,
    ty: &PyTypeObject,
    field: fn(&T) -> &Field,
) -> PyResult {
    let new = new_instance::<T>(ty)?;
    field(&new).set(obj.new_ref());
    Ok(new.into_object())
}

pub fn install() {
    // SAFETY: each has its base's struct, and was declared with `HAVE_GC`.
    unsafe {
        make_collectable::<Keys>(&KEYS);
        make_collectable::<Values>(&VALUES);
        make_collectable::<Items>(&ITEMS);
    }
    for ty in [&ORDERED_DICT, &KEYS, &VALUES, &ITEMS] {
        ty.tp_iter.set(|obj| start(obj, End::Last));
        methods0(ty, &[("__reversed__", |obj| start(obj, End::First))]);
        add_type(ty);
    }
    methods0(
        &ORDERED_DICT,
        &[
            ("keys", |obj| view_of::<Keys>(obj, &KEYS, |view| &view.dict)),
            ("values", |obj| view_of::<Values>(obj, &VALUES, |view| &view.dict)),
            ("items", |obj| view_of::<Items>(obj, &ITEMS, |view| &view.dict)),
        ],
    );
    install_iterator(OrderedIterator::install(), next);
    methods0(&ITERATOR, &[("__reduce__", reduce)]);
}
