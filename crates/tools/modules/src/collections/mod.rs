//! `_collections`: the native half of `collections`.

mod default_dict;
mod deque;
mod deque_iterators;
mod deque_methods;
mod ordered_dict;
mod ordered_views;
mod tuple_getter;

use built_ins::values::dict_tables::{entry_for, store_hashed};

use crate::prelude::*;

/// Adds one to each item's tally. A plain enough dictionary hashes each only once.
fn count_elements(tallies: &PyObject, iterable: &PyObject) -> PyResult {
    let (items, one) = (iterate(iterable)?, int(1));
    let inherits = |name| {
        let find = |ty| Ok(type_lookup(ty, name)?.map(|found| found.id()));
        Ok(find(type_of(tallies))? == find(&DICT_TYPE)?)
    };
    let is_plain = inherits(name!("get"))? && inherits(name!("__setitem__"))?;
    if let Some(dict) = downcast::<PyDictObject>(tallies).filter(|_| is_plain) {
        for key in items {
            let key = key?;
            let hash = hash(&key)?;
            // SAFETY: the entry is not used once any Python has run.
            match unsafe { entry_for(dict, &key, hash) }? {
                Some(Entry { value, .. })
                    if is_specialising()
                        && let Some(n) = compact(value)
                        && plain_hash(&key).is_some() =>
                {
                    quick_drop(std::mem::replace(value, int(n + 1)));
                }
                old => {
                    let old = old.map(|entry| entry.value.clone());
                    let value = old.map_or(Ok(one.clone()), |old| {
                        binary_op(Op::Add, &old, &one)
                    })?;
                    store_hashed(dict, &key, hash, value)?;
                }
            }
        }
    } else {
        let get = get_attr(tallies, "get")?;
        for key in items {
            let key = key?;
            let old = call(&get, &[&key, &int(0)])?;
            set_item(tallies, &key, &*binary_op(Op::Add, &old, &one)?)?;
        }
    }
    Ok(none())
}

static FUNCTIONS: &[PyMethodDef] = functions! { "_collections":
    "_count_elements"(tallies, iterable) => count_elements(tallies, iterable),
};

/// Finishes declaring a type whose struct starts with a dictionary.
///
/// # Safety
/// `ty` must have been declared with `T` and with `HAVE_GC`, and `T` must start so.
unsafe fn derive_from_dict<T: Traverse>(ty: &'static PyTypeObject) {
    // SAFETY: the caller vouches for the struct.
    unsafe {
        ty.tp_base.set(DICT_TYPE.address().cast());
        make_collectable::<T>(ty);
    }
    add_type(ty);
}

pub fn module() -> Module {
    install_once(&deque::DEQUE, || {
        default_dict::install();
        deque_iterators::install();
        deque_methods::install();
        ordered_dict::install();
        ordered_views::install();
        tuple_getter::install();
    })?;
    let new = native_module("_collections", FUNCTIONS)?;
    let types = [
        &deque::DEQUE,
        &default_dict::DEFAULT_DICT,
        &deque_iterators::FORWARDS,
        &deque_iterators::BACKWARDS,
        &tuple_getter::TUPLE_GETTER,
        &ordered_dict::ORDERED_DICT,
    ];
    types.iter().try_for_each(|ty| new.add_type(ty)).map(|()| new)
}
