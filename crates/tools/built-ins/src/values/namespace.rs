//! `types.SimpleNamespace`: attributes and nothing else.

use std::mem::offset_of;

use super::dicts::update;
use crate::prelude::*;

native_type! {
    NAMESPACE_TYPE = c"types.SimpleNamespace", struct Namespace { dict: PyDictObject }
}

fn empty(class: &PyTypeObject) -> PyResult {
    let new = new_instance::<Namespace>(class)?;
    new.dict.set(PyDictObject::new()?);
    Ok(new.into_object())
}

/// A namespace with these attributes.
pub fn new_namespace_object(attributes: &[(&'static str, Owned)]) -> PyResult {
    let new = empty(&NAMESPACE_TYPE)?;
    attributes
        .iter()
        .try_for_each(|(name, value)| set_attr(&new, name, value))
        .map(|()| new)
}

fn dict_of(obj: &PyObject) -> PyResult<Owned<PyDictObject>> {
    filled(&cast::<Namespace>(obj)?.dict)
}

fn add_keywords(obj: &PyObject, args: Args) -> PyResult<()> {
    update("update", dict_of(obj)?.as_object(), Args { positional: &[], ..args })
}

fn namespace_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let name = name_of(type_of(obj));
    if let [Some(source)] = (Args { keywords: &[], ..args }).unpack(&name, 0)? {
        let given = call(&DICT_TYPE, &[source])?;
        let given = cast::<PyDictObject>(&given)?;
        if given.pairs().any(|(key, _)| as_str(&key).is_none()) {
            raise!(TYPE_ERROR, "keywords must be strings");
        }
        dict_of(obj)?.merge(given)?;
    }
    add_keywords(obj, args)
}

fn namespace_repr(obj: &PyObject) -> PyResult<String> {
    let (dict, ty) = (dict_of(obj)?, type_of(obj));
    let name = if ty.is(&NAMESPACE_TYPE) { "namespace".into() } else { ty.name() };
    let parts = dict.pairs().filter_map(|(key, value)| {
        let key = as_str(&key).filter(|key| !key.is_empty())?;
        Some(repr(&value).map(|value| format!("{key}={value}")))
    });
    Ok(format!("{name}({})", join_parts(obj, parts)?))
}

fn replace(obj: &PyObject, args: Args) -> PyResult {
    if !args.positional.is_empty() {
        raise!(TYPE_ERROR, "__replace__() takes no positional arguments");
    }
    let new = call(&held_type_of(obj), &[])?;
    if downcast::<Namespace>(&new).is_none() {
        unsupported!("__replace__ of a namespace whose class makes something else");
    }
    dict_of(&new)?.merge(&*dict_of(obj)?)?;
    add_keywords(&new, args).map(|()| new)
}

pub(crate) fn install() {
    let ty = Namespace::install();
    // SAFETY: it is the offset of a dictionary's field.
    unsafe {
        ty.add_flags(flags::BASETYPE);
        fixed_dict(ty, offset_of!(Namespace, dict));
    }
    ty.tp_new.set(|class, _| empty(class));
    ty.tp_init.set(namespace_init);
    ty.tp_repr.set(namespace_repr);
    ty.tp_richcompare.set(|a, b, op| match downcast::<Namespace>(b) {
        Some(_) => rich_compare(dict_of(a)?.as_object(), dict_of(b)?.as_object(), op),
        None => not_implemented(),
    });
    methods(ty, &[("__replace__", replace)]);
    methods0(
        ty,
        &[("__reduce__", |obj| {
            let class = held_type_of(obj).into_object();
            Ok(tuple([class, tuple([]), dict_of(obj)?.into_object()]))
        })],
    );
}
