//! How this chapter's objects print, and how its errors are worded.

use classes::{module_of, qualname_of, static_base};
use containers::{as_str, quoted};
use object_header::{Field, Hook, Owned, PyObject, none};
use type_object::{ATTRIBUTE_ERROR, OBJECT_TYPE, PyErr, PyResult, PyTypeObject};
use type_object::{SYSTEM_ERROR, TYPE_ERROR, cast, describe_at, flags, held_type_of};
use type_object::{raise, repr, type_of};

use crate::support::bound_parts;
use crate::{PyDescrObject, PyMethodDescrObject, PySuperObject, optional_attr};

/// Is given an error from `__set_name__`, with the value, the class and the name. CPython
/// adds a note that says which they were.
pub static BLAME: Hook<fn(PyErr, [&PyObject; 3]) -> PyErr> = Hook::new(|e, _| e);

impl PyDescrObject {
    /// `__objclass__`: the type that defined it.
    pub fn owner(&self) -> &PyTypeObject {
        self.d_type.get().map_or(&OBJECT_TYPE, |owner| owner)
    }

    /// `__name__`.
    pub fn name(&self) -> &str {
        self.d_name.get().and_then(|name| as_str(name)).unwrap_or("?")
    }

    /// Its `repr`, given the word for its kind.
    pub fn describe(&self, kind: &str) -> PyResult<String> {
        Ok(format!("<{kind} '{}' of '{}' objects>", self.name(), self.owner()))
    }
}

/// A field's value, with NULL shown as `None`.
pub fn or_none<T>(field: &Field<T>) -> Owned {
    field.get().map_or_else(none, Owned::into_object)
}

/// The error for using an object that was allocated and never filled in.
pub fn blank() -> PyErr {
    PyErr::new(&SYSTEM_ERROR, "this object was never filled in")
}

pub(crate) fn no_attribute<T>(ty: &PyTypeObject, name: &str) -> PyResult<T> {
    raise!(ATTRIBUTE_ERROR, "'{ty}' object has no attribute '{name}'")
}

pub(crate) fn not_on_class<T>(ty: &PyTypeObject, name: &str) -> PyResult<T> {
    raise!(ATTRIBUTE_ERROR, "type object '{ty}' has no attribute '{name}'")
}

pub(crate) fn nowhere_to_store(ty: &PyTypeObject, name: &str, found: bool) -> PyErr {
    let why = " and no __dict__ for setting new attributes";
    let complaint = match ty.tp_setattro.same_as(&OBJECT_TYPE.tp_setattro) {
        _ if found => format!("attribute '{name}' is read-only"),
        true => format!("has no attribute '{name}'{why}"),
        false => format!("has no attribute '{name}'"),
    };
    PyErr::new(&ATTRIBUTE_ERROR, format!("'{ty}' object {complaint}"))
}

pub(crate) fn does_not_apply(this: &PyDescrObject, obj: &PyObject) -> PyResult<()> {
    let (name, owner, given) = (this.name(), this.owner(), type_of(obj));
    let subject = format!("descriptor '{name}' for '{owner}' objects");
    raise!(TYPE_ERROR, "{subject} doesn't apply to a '{given}' object")
}

pub(crate) fn not_writable(getset: &PyDescrObject) -> PyResult<()> {
    let (name, owner) = (getset.name(), getset.owner());
    raise!(ATTRIBUTE_ERROR, "attribute '{name}' of '{owner}' objects is not writable")
}

pub(crate) fn empty_slot(member: &PyDescrObject, obj: &PyObject) -> PyResult {
    let class = &*held_type_of(obj);
    let class = match module_of(class)?.as_deref().and_then(as_str) {
        None | Some("builtins" | "__main__") => qualname_of(class),
        Some(module) => format!("{module}.{}", qualname_of(class)),
    };
    raise!(ATTRIBUTE_ERROR, "'{class}' object has no attribute '{}'", member.name())
}

/// Refuses to change an attribute of a built-in type.
pub fn must_be_mutable(class: &PyTypeObject, name: &str) -> PyResult<()> {
    if class.has(flags::IMMUTABLETYPE) {
        let name = quoted(name);
        raise!(TYPE_ERROR, "cannot set {name} attribute of immutable type '{class}'");
    }
    Ok(())
}

pub(crate) fn method_repr(method: &PyObject) -> PyResult<String> {
    let (func, instance) = bound_parts(method)?;
    let name = optional_attr(&func, "__qualname__")?;
    let name = name.as_deref().and_then(as_str).unwrap_or("?");
    Ok(format!("<bound method {name} of {}>", repr(&instance)?))
}

pub(crate) fn builtin_repr(obj: &PyObject) -> PyResult<String> {
    let (method, this) = bound_parts(obj)?;
    let name = cast::<PyMethodDescrObject>(&method)?.d_common.name();
    Ok(match type_of(&this) {
        ty if static_base(ty).name() == "module" => {
            format!("<built-in function {name}>")
        }
        ty => describe_at(format!("built-in method {name} of {ty}"), &this),
    })
}

pub(crate) fn super_repr(proxy: &PyObject) -> PyResult<String> {
    let PySuperObject { class, obj_type, .. } = cast(proxy)?;
    let class = class.get().map_or("NULL".into(), |ty| ty.name());
    let of = obj_type.get().map_or("NULL".into(), |ty| format!("<{} object>", *ty));
    Ok(format!("<super: <class '{class}'>, {of}>"))
}
