//! The dot after a class. The metaclass plays the class, and the MRO the instance.

use classes::set_own_attribute;
use object_header::PyObject;
use type_object::{PyResult, PyTypeObject, cast, held_type_of, type_of};

use crate::support::{attribute_name, must_be_mutable, not_on_class};
use crate::{Given, bind, takes_priority, type_lookup};

/// `type_getattro`.
pub fn type_get_attr(obj: &PyObject, name: &PyObject) -> PyResult {
    let (class, name) = (cast::<PyTypeObject>(obj)?, attribute_name(name)?);
    let metaclass = held_type_of(class);
    let on_metaclass = type_lookup(&metaclass, name)?;
    if let Some(descriptor) = on_metaclass.as_deref().filter(|d| takes_priority(d)) {
        return bind(descriptor, Some(class), &metaclass);
    }
    if let Some(found) = type_lookup(class, name)? {
        return bind(&found, None, class);
    }
    match on_metaclass {
        Some(found) => bind(&found, Some(class), &metaclass),
        None => not_on_class(class, name.as_str()),
    }
}

/// `type_setattro`.
pub fn type_set_attr(obj: &PyObject, name: &PyObject, value: Given) -> PyResult<()> {
    let (class, name) = (cast::<PyTypeObject>(obj)?, attribute_name(name)?);
    must_be_mutable(class, name.as_str())?;
    if let Some(found) = type_lookup(&held_type_of(class), name)?
        && let Some(tp_descr_set) = type_of(&found).tp_descr_set.get()
    {
        return tp_descr_set(&found, class, value);
    }
    match set_own_attribute(class, name, value)? {
        None if value.is_none() => not_on_class(class, name.as_str()),
        _ => Ok(()),
    }
}
