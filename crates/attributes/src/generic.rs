//! The lookup that nearly every type inherits from `object`.

use classes::{dict_field, instance_attribute, set_instance_attribute};
use object_header::{PyObject, trace};
use type_object::{PyResult, PyTypeObject, held_type_of, type_of};

use crate::support::{attribute_name, no_attribute, nowhere_to_store};
use crate::{Given, type_lookup};

/// `PyObject_GenericGetAttr`: a data descriptor, or the instance, or else the class.
pub fn generic_get_attr(obj: &PyObject, name: &PyObject) -> PyResult {
    let (ty, name) = (held_type_of(obj), attribute_name(name)?);
    let on_class = type_lookup(&ty, name)?;
    if let Some(descriptor) = on_class.as_deref().filter(|d| takes_priority(d)) {
        trace!("It is a data descriptor, so the instance is not consulted.");
        return bind(descriptor, Some(obj), &ty);
    }
    if let Some(value) = instance_attribute(obj, name)? {
        trace!("The instance has its own `{name}`.");
        return Ok(value);
    }
    match on_class {
        Some(found) => bind(&found, Some(obj), &ty),
        None => no_attribute(&ty, name.as_str()),
    }
}

/// Whether a class attribute is read in preference to the instance's own.
pub fn takes_priority(found: &PyObject) -> bool {
    let ty = type_of(found);
    ty.tp_descr_get.get().is_some() && ty.tp_descr_set.get().is_some()
}

/// What a class attribute becomes when it is read: a descriptor chooses for itself.
pub fn bind(found: &PyObject, instance: Given, class: &PyTypeObject) -> PyResult {
    let Some(tp_descr_get) = type_of(found).tp_descr_get.get() else {
        return Ok(found.new_ref());
    };
    trace!("Call the `tp_descr_get` of `{}`.", type_of(found));
    tp_descr_get(found, instance, Some(class))
}

/// `PyObject_GenericSetAttr`: a data descriptor, or else the instance.
pub fn generic_set_attr(obj: &PyObject, name: &PyObject, value: Given) -> PyResult<()> {
    let (ty, name) = (held_type_of(obj), attribute_name(name)?);
    let on_class = type_lookup(&ty, name)?;
    if let Some(found) = &on_class
        && let Some(tp_descr_set) = type_of(found).tp_descr_set.get()
    {
        trace!("Call the `tp_descr_set` of `{}`.", type_of(found));
        return tp_descr_set(found, obj, value);
    }
    if dict_field(obj).is_none() {
        return Err(nowhere_to_store(&ty, name.as_str(), on_class.is_some()));
    }
    trace!("Store or delete the instance's own `{name}`.");
    match (set_instance_attribute(obj, name, value)?, value) {
        (None, None) => no_attribute(&ty, name.as_str()),
        _ => Ok(()),
    }
}
