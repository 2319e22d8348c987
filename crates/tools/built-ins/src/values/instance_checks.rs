//! `isinstance` and `issubclass`, and the hooks by which a class has its say.

use super::descriptors::class_argument;
use crate::prelude::*;

/// Tries each class of a tuple, however deeply the tuples nest.
fn against_each(
    obj: &PyObject,
    classes: &PyObject,
    check: fn(&PyObject, &PyObject) -> PyResult<bool>,
) -> PyResult<bool> {
    let union = super::union::members_of(classes);
    let Some(several) = union.as_deref().or(downcast(classes)) else {
        return check(obj, classes);
    };
    several.items().iter().try_fold(false, |found, class| {
        Ok(found || recursing(|| against_each(obj, class, check))?)
    })
}

fn ask_class(
    class: &PyObject,
    method: &'static str,
    obj: &PyObject,
    complaint: &str,
) -> PyResult<bool> {
    match lookup_special(class, method)? {
        Some(method) => is_true(&*call(&method, &[obj])?),
        None if optional_attr(class, "__bases__")?.is_some() => {
            unsupported!("a class that is not a type")
        }
        None => raise!(TYPE_ERROR, "{complaint}"),
    }
}

pub fn isinstance(_: &PyObject, args: Args) -> PyResult {
    let [obj, classes] = args.exactly("isinstance")?;
    against_each(obj, classes, |obj, class| {
        match downcast_exact::<PyTypeObject>(class) {
            _ if type_of(obj).is(class) => Ok(true),
            Some(class) => is_instance(obj, class),
            None => ask_class(
                class,
                "__instancecheck__",
                obj,
                "isinstance() arg 2 must be a type, a tuple of types, or a union",
            ),
        }
    })
    .map(boolean)
}

/// An object also counts as an instance of whatever its `__class__` claims.
fn is_instance(obj: &PyObject, class: &PyTypeObject) -> PyResult<bool> {
    crate::sealed::check_instance_test(obj, class)?;
    let ty = type_of(obj);
    if ty.is_subtype(class) || !(ty.has(flags::HEAPTYPE) || is_proxy_type(ty)) {
        return Ok(ty.is_subtype(class));
    }
    Ok(optional_attr(obj, "__class__")?
        .as_deref()
        .and_then(downcast::<PyTypeObject>)
        .is_some_and(|ty| ty.is_subtype(class)))
}

pub fn issubclass(_: &PyObject, args: Args) -> PyResult {
    let [obj, classes] = args.exactly("issubclass")?;
    against_each(obj, classes, |obj, class| {
        let complaint = match downcast::<PyTypeObject>(obj) {
            Some(_) => {
                "issubclass() arg 2 must be a class, a tuple of classes, or a union"
            }
            None => "issubclass() arg 1 must be a class",
        };
        ask_class(class, "__subclasscheck__", obj, complaint)
    })
    .map(boolean)
}

fn subclass_check(class: &PyObject, obj: &PyObject) -> PyResult {
    match downcast::<PyTypeObject>(obj) {
        Some(ty) => Ok(boolean(ty.is_subtype(cast(class)?))),
        None if optional_attr(obj, "__bases__")?.is_some() => {
            unsupported!("a class that is not a type")
        }
        None => raise!(TYPE_ERROR, "issubclass() arg 1 must be a class"),
    }
}

pub fn install() {
    class_methods(
        &OBJECT_TYPE,
        &[("__subclasshook__", |class, args| {
            class_argument(class, "__subclasshook__", args)
                .and_then(|_| not_implemented())
        })],
    );
    methods1(
        TYPE_TYPE,
        &[
            ("__instancecheck__", |class, obj| {
                is_instance(obj, cast(class)?).map(boolean)
            }),
            ("__subclasscheck__", subclass_check),
        ],
    );
}
