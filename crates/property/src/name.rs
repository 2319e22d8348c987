//! How a property learns what it is called.

use attributes::optional_attr;
use object_header::{Owned, PyObject, none};
use type_object::{ATTRIBUTE_ERROR, Args, PyResult, cast, raise};

use crate::PyPropertyObject;
use crate::support::class_and_name;

/// The name that a class gave it, or else its getter's.
pub(crate) fn property_name(property: &PyPropertyObject) -> PyResult<Option<Owned>> {
    match (property.prop_name.get(), property.prop_get.get()) {
        (None, Some(getter)) => optional_attr(&getter, "__name__"),
        (name, _) => Ok(name),
    }
}

pub(crate) fn property_set_name(obj: &PyObject, args: Args) -> PyResult {
    let [_class, name] = class_and_name(args)?;
    store_name(obj, Some(name))?;
    Ok(none())
}

pub(crate) fn read_name(obj: &PyObject) -> PyResult {
    match property_name(cast(obj)?)? {
        Some(name) => Ok(name),
        None => {
            raise!(ATTRIBUTE_ERROR, "'property' object has no attribute '__name__'")
        }
    }
}

pub(crate) fn store_name(obj: &PyObject, name: Option<&PyObject>) -> PyResult<()> {
    cast::<PyPropertyObject>(obj)?.prop_name.set(name.map(PyObject::new_ref));
    Ok(())
}
