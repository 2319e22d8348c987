//! The getsets that show the fields of types, functions and instances to Python.

use classes::{bases_of, dict_field, instance_dict, module_of, name_of, own_attribute};
use classes::{qualname_of, static_docstring, subclasses_of, tuple_of_types};
use containers::{LIST_TYPE, PyDictObject, intern, string};
use number_methods::int;
use object_header::{Hook, Layout, Owned, PyObject, none};
use type_object::{ATTRIBUTE_ERROR, MethodFunc, PyErr, PyGetSetDef, PyMethodDef};
use type_object::{PyResult, PyTypeObject, Setter, TYPE_ERROR, UNSUPPORTED, UnaryFunc};
use type_object::{call, cast, downcast, flags, held_type_of, raise, type_of};

use crate::support::or_none;
use crate::{Given, PyFunctionObject, bind};

pub(crate) static TYPE_METHODS: &[PyMethodDef] =
    &[PyMethodDef { name: "__subclasses__", function: MethodFunc::NoArgs(subclasses) }];

fn subclasses(obj: &PyObject) -> PyResult {
    call(&LIST_TYPE, &[&tuple_of_types(subclasses_of(class(obj)?))])
}

fn get_base(obj: &PyObject) -> PyResult {
    Ok(class(obj)?.base().map_or_else(none, |base| base.as_object().new_ref()))
}

fn get_module(obj: &PyObject) -> PyResult {
    module_of(class(obj)?)?.ok_or_else(|| PyErr::new(&ATTRIBUTE_ERROR, "__module__"))
}

fn get_doc(obj: &PyObject) -> PyResult {
    let class = class(obj)?;
    match own_attribute(class, intern("__doc__"))? {
        Some(doc) if class.has(flags::HEAPTYPE) => bind(&doc, None, class),
        _ => Ok(static_docstring(class)),
    }
}

/// A row of `tp_getset` with no setter.
pub const fn getter_row(name: &'static str, get: UnaryFunc) -> PyGetSetDef {
    PyGetSetDef { name, get, set: None }
}

const fn writable(name: &'static str, get: UnaryFunc, set: Setter) -> PyGetSetDef {
    PyGetSetDef { name, get, set: Some(set) }
}

/// The `__dict__` of anything that has one.
pub const DICT_GETSET: PyGetSetDef = writable("__dict__", get_dict, set_dict);

pub(crate) const WEAKREF_GETSET: PyGetSetDef = getter_row("__weakref__", |obj| {
    Ok(FIRST_WEAK_REFERENCE.get()(obj).unwrap_or_else(none))
});

/// What `__weakref__` shows. There is nothing to show until chapter 13.
pub static FIRST_WEAK_REFERENCE: Hook<fn(&PyObject) -> Option<Owned>> =
    Hook::new(|_| None);

fn get_dict(obj: &PyObject) -> PyResult {
    match instance_dict(obj)? {
        Some(dict) => Ok(dict.into_object()),
        None => raise!(UNSUPPORTED, "the __dict__ of a class"),
    }
}

fn set_dict(obj: &PyObject, value: Given) -> PyResult<()> {
    let dict = value.and_then(downcast::<PyDictObject>);
    if let (Some(given), None) = (value.map(type_of), dict) {
        raise!(TYPE_ERROR, "__dict__ must be set to a dictionary, not a '{given}'");
    } else if value.is_none() && !type_of(obj).has(flags::MANAGED_DICT) {
        raise!(TYPE_ERROR, "cannot delete __dict__");
    }
    let _old = get_dict(obj)?;
    dict_field(obj).inspect(|field| field.set(dict.map(Layout::new_ref)));
    Ok(())
}

/// An attribute that CPython lets a program change, and the model does not.
const fn frozen(name: &'static str, get: UnaryFunc) -> PyGetSetDef {
    writable(name, get, |obj, _| {
        raise!(UNSUPPORTED, "changing this in a '{}'", type_of(obj))
    })
}

/// One that in CPython is a member, and so refuses a change in other words.
const fn as_member(name: &'static str, get: UnaryFunc) -> PyGetSetDef {
    writable(name, get, |_, _| raise!(ATTRIBUTE_ERROR, "readonly attribute"))
}

fn class(obj: &PyObject) -> PyResult<&PyTypeObject> {
    cast(obj)
}

pub(crate) static TYPE_GETSETS: &[PyGetSetDef] = &[
    frozen("__name__", |c| Ok(string(name_of(class(c)?)))),
    frozen("__qualname__", |c| Ok(string(qualname_of(class(c)?)))),
    frozen("__module__", get_module),
    frozen("__doc__", get_doc),
    frozen("__bases__", |c| Ok(tuple_of_types(bases_of(class(c)?)))),
    getter_row("__mro__", |c| Ok(tuple_of_types(class(c)?.ancestors()))),
    as_member("__base__", get_base),
    as_member("__basicsize__", |c| Ok(int(class(c)?.tp_basicsize.get() as i64))),
    as_member("__itemsize__", |c| Ok(int(class(c)?.tp_itemsize.get() as i64))),
    getter_row("__dict__", get_dict),
];

pub(crate) static OBJECT_GETSETS: &[PyGetSetDef] =
    &[frozen("__class__", |obj| Ok(held_type_of(obj).into_object()))];

pub(crate) static FUNCTION_GETSETS: &[PyGetSetDef] = &[
    frozen("__name__", |f| Ok(or_none(&cast::<PyFunctionObject>(f)?.func_name))),
    frozen("__qualname__", |f| {
        Ok(or_none(&cast::<PyFunctionObject>(f)?.func_qualname))
    }),
    DICT_GETSET,
];
