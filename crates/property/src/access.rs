//! The two slots that make a property a data descriptor.

use attributes::Given;
use classes::qualname_of;
use containers::quoted;
use object_header::{NONE, PyObject, trace};
use type_object::{ATTRIBUTE_ERROR, PyResult, call, cast, raise, repr, type_of};

use crate::{PyPropertyObject, property_name};

pub(crate) fn property_descr_get(
    obj: &PyObject,
    instance: Given,
    _class: Given,
) -> PyResult {
    let property = cast::<PyPropertyObject>(obj)?;
    let Some(instance) = instance.filter(|instance| !instance.is(&NONE)) else {
        trace!("There is no instance, so the answer is the property itself.");
        return Ok(obj.new_ref());
    };
    let Some(getter) = property.prop_get.get() else {
        return missing(property, instance, "getter");
    };
    trace!("Call the property's getter with the instance.");
    call(&getter, &[instance])
}

pub(crate) fn property_descr_set(
    obj: &PyObject,
    instance: &PyObject,
    value: Given,
) -> PyResult<()> {
    let property = cast::<PyPropertyObject>(obj)?;
    let (accessor, role) = match value {
        Some(_) => (property.prop_set.get(), "setter"),
        None => (property.prop_del.get(), "deleter"),
    };
    let Some(accessor) = accessor else {
        return missing(property, instance, role);
    };
    trace!("Call the property's {role}, and drop what it returns.");
    match value {
        Some(value) => call(&accessor, &[instance, value])?,
        None => call(&accessor, &[instance])?,
    };
    Ok(())
}

fn missing<T>(
    property: &PyPropertyObject,
    instance: &PyObject,
    role: &str,
) -> PyResult<T> {
    let name = match property_name(property)? {
        Some(name) => format!(" {}", repr(&name)?),
        None => String::new(),
    };
    let class = quoted(&qualname_of(type_of(instance)));
    raise!(ATTRIBUTE_ERROR, "property{name} of {class} object has no {role}")
}
