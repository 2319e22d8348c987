//! `classmethod_descriptor`. Chapter 6 has one type for both kinds of built-in method, and
//! a program can only meet this kind in a class's `__dict__`, so it is made there.

use crate::prelude::*;

native_type! {
    DESCRIPTOR_TYPE = c"classmethod_descriptor", struct Descriptor { method: PyMethodDescrObject }
}

/// An entry of a class's dictionary, as a program should see it.
pub fn as_shown(value: Owned) -> PyResult {
    let Some(method) =
        downcast::<PyMethodDescrObject>(&value).filter(|it| it.takes_class())
    else {
        return Ok(value);
    };
    host::singleton(format!("class method at {}", value.id()), || {
        Descriptor::blank()
            .inspect(|new| new.method.set(method.new_ref()))
            .map(Owned::into_object)
    })
}

fn method(obj: &PyObject) -> PyResult<Owned<PyMethodDescrObject>> {
    filled(&cast::<Descriptor>(obj)?.method)
}

fn bound(obj: &PyObject, class: &PyObject) -> PyResult {
    let method = method(obj)?;
    let (name, owner) = (method.d_common.name(), method.d_common.owner());
    match downcast::<PyTypeObject>(class) {
        Some(ty) if ty.is_subtype(owner) => method.bound_to(class),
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
        let method = method(obj)?;
        let (name, owner) = (method.d_common.name(), method.d_common.owner());
        raise!(TYPE_ERROR, "descriptor '{name}' of '{owner}' object needs an argument")
    };
    call_with(&*bound(obj, class)?, Args { positional, ..args })
}

pub(crate) fn install() {
    let ty = Descriptor::install();
    ty.tp_repr.set(|obj| repr(method(obj)?.as_object()));
    ty.tp_call.set(descriptor_call);
    ty.tp_descr_get.set(|obj, instance, class| {
        bound(obj, class.unwrap_or(type_of(instance.unwrap_or(&NONE))))
    });
    getters(
        ty,
        &[
            ("__name__", |obj| get_attr(method(obj)?.as_object(), "__name__")),
            ("__qualname__", |obj| get_attr(method(obj)?.as_object(), "__qualname__")),
            ("__objclass__", |obj| get_attr(method(obj)?.as_object(), "__objclass__")),
        ],
    );
}
