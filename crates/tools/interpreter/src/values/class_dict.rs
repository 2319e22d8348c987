//! `mappingproxy`: a class's `__dict__`, which can be read and not written.

use super::dicts::key_error;
use crate::prelude::*;
use crate::real_names::{RealType, is_stand_in};

native_type! { PROXY_TYPE = c"mappingproxy", struct Proxy { class: PyTypeObject } }

fn class_of(proxy: &PyObject) -> PyResult<Owned<PyTypeObject>> {
    filled(&cast::<Proxy>(proxy)?.class)
}

fn real(class: &PyTypeObject) -> Option<RealType> {
    (!class.has(flags::HEAPTYPE)).then(|| RealType::named(&class.name())).flatten()
}

/// The keys of a class's dictionary. A built-in's are CPython's, in CPython's order.
pub fn keys_of(class: &PyTypeObject) -> Vec<Owned> {
    match real(class) {
        Some(real) => real.entries().map(|(name, _)| string(name)).collect(),
        None => own_attributes(class).into_iter().map(|(key, _)| key).collect(),
    }
}

/// A built-in's entry is shown only if it is the same kind of thing as CPython's.
fn entry(proxy: &PyObject, key: &PyObject) -> PyResult<Option<Owned>> {
    let class = class_of(proxy)?;
    let (ours, Some(real)) = (own_attribute(&class, key)?, real(&class)) else {
        return own_attribute(&class, key);
    };
    let Some((name, kind)) =
        real.entries().find(|(name, _)| Some(*name) == as_str(key))
    else {
        return Ok(None);
    };
    let owner = |value: &PyObject| {
        downcast::<PyWrapperDescrObject>(value)
            .is_none_or(|wrapper| wrapper.d_common.owner().is(&class))
    };
    match ours.filter(|value| {
        !is_stand_in(value) && type_of(value).name() == kind && owner(value)
    }) {
        Some(value) => Ok(Some(value)),
        None => unsupported!("vars({})['{name}']", *class),
    }
}

/// A dictionary of the keys as they are now, with their values if those are wanted.
fn snapshot(proxy: &PyObject, with_values: bool) -> PyResult {
    let copy = PyDictObject::new()?;
    for key in keys_of(&*class_of(proxy)?) {
        let value = if with_values { entry(proxy, &key)? } else { None };
        copy.insert(&key, value.as_deref().unwrap_or(&NONE))?;
    }
    Ok(copy.into_object())
}

fn get(proxy: &PyObject, args: Args) -> PyResult {
    let [key, default] = args.unpack("get", 1)?.map(|given| given.unwrap_or(&NONE));
    Ok(entry(proxy, key)?.unwrap_or_else(|| default.new_ref()))
}

pub fn install() {
    let ty = Proxy::install();
    ty.tp_repr.set(|proxy| Ok(format!("mappingproxy({})", str_of(proxy)?)));
    ty.tp_str.set(|proxy| repr(&*snapshot(proxy, true)?));
    ty.tp_iter.set(|proxy| get_iter(&*snapshot(proxy, false)?));
    ty.tp_richcompare
        .set(|proxy, other, op| rich_compare(&*snapshot(proxy, true)?, other, op));
    ty.tp_hash.set(|_| hash(&*dict(&[])?));
    let mp = PyMappingMethods::add_to(ty);
    mp.mp_length.set(|proxy| Ok(keys_of(&*class_of(proxy)?).len()));
    mp.mp_subscript.set(|proxy, key| entry(proxy, key)?.ok_or_else(|| key_error(key)));
    PySequenceMethods::add_to(ty).sq_contains.set(|proxy, key| {
        match class_of(proxy)? {
            class if class.has(flags::HEAPTYPE) => {
                Ok(own_attribute(&class, key)?.is_some())
            }
            _ => contains(&*snapshot(proxy, false)?, key),
        }
    });
    methods(ty, &[("get", get)]);
    methods0(
        ty,
        &[
            ("copy", |proxy| snapshot(proxy, true)),
            ("keys", |proxy| call_method(&*snapshot(proxy, false)?, "keys", &[])),
            ("values", |proxy| call_method(&*snapshot(proxy, true)?, "values", &[])),
            ("items", |proxy| call_method(&*snapshot(proxy, true)?, "items", &[])),
        ],
    );
    getters(
        TYPE_TYPE,
        &[("__dict__", |class| {
            let proxy = Proxy::blank()?;
            proxy.class.set(cast::<PyTypeObject>(class)?.new_ref());
            Ok(proxy.into_object())
        })],
    );
}
