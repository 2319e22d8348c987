//! `classmethod_descriptor`. Chapter 6 has one type for both kinds of built-in method, and
//! a program can only meet this kind in a class's `__dict__`, so it is made there.

use crate::prelude::*;

native_type! {
    DESCRIPTOR_TYPE = c"classmethod_descriptor", struct Descriptor {
        method: PyMethodDescrObject, owner: PyTypeObject
    }
}

fn descriptor(method: &PyMethodDescrObject, owner: &PyTypeObject) -> PyResult {
    let new = Descriptor::blank()?;
    new.method.set(method.new_ref());
    new.owner.set(owner.new_ref());
    Ok(new.into_object())
}

/// A class method for a class that can be freed. The collector does not look inside
/// chapter 6's descriptor, so that one must not refer to the class.
pub fn new_class_method(owner: &PyTypeObject, row: &'static PyMethodDef) -> PyResult {
    descriptor(cast(&*new_method_descriptor(&OBJECT_TYPE, row)?)?, owner)
}

/// An entry of a built-in class's dictionary, as a program should see it.
pub(crate) fn as_shown(value: Owned) -> PyResult {
    match downcast::<PyMethodDescrObject>(&value).filter(|it| it.takes_class()) {
        Some(method) => {
            host::singleton(format!("class method at {}", value.id()), || {
                descriptor(method, method.d_common.owner())
            })
        }
        None => Ok(value),
    }
}

fn method(obj: &PyObject) -> PyResult<Owned<PyMethodDescrObject>> {
    filled(&cast::<Descriptor>(obj)?.method)
}

fn owner(obj: &PyObject) -> PyResult<Owned<PyTypeObject>> {
    filled(&cast::<Descriptor>(obj)?.owner)
}

fn name(obj: &PyObject) -> PyResult<String> {
    Ok(method(obj)?.d_common.name().into())
}

fn bound(obj: &PyObject, class: &PyObject) -> PyResult {
    let (name, owner) = (name(obj)?, &*owner(obj)?);
    match downcast::<PyTypeObject>(class) {
        Some(ty) if ty.is_subtype(owner) => method(obj)?.bound_to(class),
        Some(ty) => raise!(
            TYPE_ERROR,
            "descriptor '{name}' requires a subtype of '{owner}' but received '{ty}'"
        ),
        None => raise!(
            TYPE_ERROR,
            "descriptor '{name}' for type '{owner}' needs a type, not a '{}' as arg 2",
            type_of(class)
        ),
    }
}

fn descriptor_call(obj: &PyObject, args: Args) -> PyResult {
    let Some((class, positional)) = args.positional.split_first() else {
        let (name, owner) = (name(obj)?, &*owner(obj)?);
        raise!(TYPE_ERROR, "descriptor '{name}' of '{owner}' object needs an argument")
    };
    call_with(&*bound(obj, class)?, Args { positional, ..args })
}

pub(crate) fn install() {
    let ty = Descriptor::install();
    ty.tp_repr.set(|obj| {
        Ok(format!(
            "<method '{}' of '{}' objects>",
            name(obj)?,
            full_name(&*owner(obj)?)?
        ))
    });
    ty.tp_call.set(descriptor_call);
    ty.tp_descr_get.set(|obj, instance, class| {
        bound(obj, class.unwrap_or(type_of(instance.unwrap_or(&NONE))))
    });
    getters(
        ty,
        &[
            ("__name__", |obj| Ok(name_object(&name(obj)?))),
            ("__qualname__", |obj| {
                Ok(string(format!("{}.{}", qualname_of(&*owner(obj)?), name(obj)?)))
            }),
            ("__objclass__", |obj| owner(obj).map(Owned::into_object)),
        ],
    );
}
