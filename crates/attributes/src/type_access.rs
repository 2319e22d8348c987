//! The dot after a class. The metaclass plays the class, and the MRO the instance.

use crate::*;

/// `type_getattro`.
pub fn type_get_attr(obj: &PyObject, name: &PyObject) -> PyResult {
    let (class, name) = (cast::<PyTypeObject>(obj)?, attribute_name(name)?);
    let metaclass = type_of(class);
    let on_metaclass = type_lookup(metaclass, name)?;
    if let Some(descriptor) = on_metaclass.as_deref().filter(takes_priority) {
        return bind(descriptor, Some(class), metaclass);
    }
    if let Some(found) = type_lookup(class, name)? {
        return bind(&found, None, class);
    }
    match on_metaclass {
        Some(found) => bind(&found, Some(class), metaclass),
        None => Err(no_class_attribute(class, name)),
    }
}

/// `type_setattro`.
pub fn type_set_attr(
    obj: &PyObject,
    name: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    let (class, name) = (cast::<PyTypeObject>(obj)?, attribute_name(name)?);
    must_be_mutable(class, name.as_str())?;
    if let Some(found) = type_lookup(type_of(class), name)?
        && let Some(tp_descr_set) = type_of(&found).tp_descr_set.get()
    {
        return tp_descr_set(&found, class, value);
    }
    match set_own_attribute(class, name, value)? {
        None if value.is_none() => Err(no_class_attribute(class, name)),
        _ => Ok(()),
    }
}

pub(crate) fn must_be_mutable(class: &PyTypeObject, name: &str) -> PyResult<()> {
    if class.has(flags::IMMUTABLETYPE) {
        let name = quoted(name);
        raise!(TYPE_ERROR, "cannot set {name} attribute of immutable type '{class}'");
    }
    Ok(())
}

fn no_class_attribute(class: &PyTypeObject, name: &PyUnicodeObject) -> PyErr {
    let message = format!("type object '{class}' has no attribute '{name}'");
    PyErr::new(&ATTRIBUTE_ERROR, message)
}

pub(crate) fn install_type_access() {
    TYPE_TYPE.tp_getattro.set(type_get_attr);
    TYPE_TYPE.tp_setattro.set(type_set_attr);
}
