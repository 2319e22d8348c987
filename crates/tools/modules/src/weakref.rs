//! `_weakref`: chapter 13's types, and the functions that go with them.

use crate::prelude::*;

pub fn module() -> Module {
    let new = native_module("_weakref", FUNCTIONS)?;
    for (name, ty) in [
        ("ref", &REF_TYPE),
        ("ReferenceType", &REF_TYPE),
        ("ProxyType", &PROXY_TYPE),
        ("CallableProxyType", &CALLABLE_PROXY_TYPE),
    ] {
        new.add(name, ty.as_object().new_ref())?;
    }
    Ok(new)
}

/// The list of the one argument. In CPython, a class's has its bases' reference in it.
fn listed(function: &str, args: Args) -> PyResult<Vec<Owned>> {
    let obj = only_argument(function, args)?;
    if downcast::<PyTypeObject>(obj).is_some() {
        new_weak_ref(obj, None)?;
    }
    Ok(weak_references_to(obj).into_iter().map(Owned::into_object).collect())
}

fn proxy(_: &PyObject, args: Args) -> PyResult {
    Args { positional: &[], ..args }.unpack::<0>("_weakref.proxy", 0)?;
    let [obj, callback] = args.unpack("proxy", 1)?;
    new_proxy(obj.unwrap_or(&NONE), unless_none(callback))
}

fn remove_dead(_: &PyObject, args: Args) -> PyResult {
    let [mapping, key] = args.exactly("_remove_dead_weakref")?;
    let Some(mapping) = downcast::<PyDictObject>(mapping) else {
        let given = type_of(mapping);
        raise!(
            TYPE_ERROR,
            "_remove_dead_weakref() argument 1 must be dict, not {given}"
        );
    };
    if let Some(value) = mapping.get(key)? {
        let Some(weak) = as_weak_reference(&value) else {
            raise!(TYPE_ERROR, "not a weakref")
        };
        if weak.referent().is_none() {
            mapping.remove(key)?;
        }
    }
    Ok(none())
}

static FUNCTIONS: &[PyMethodDef] = &[
    f("getweakrefcount", |_, args| {
        Ok(count(listed("_weakref.getweakrefcount", args)?.len()))
    }),
    f("_remove_dead_weakref", remove_dead),
    f("getweakrefs", |_, args| listed("_weakref.getweakrefs", args).map(list)),
    f("proxy", proxy),
];
