//! How a property learns what it is called.

use crate::*;

/// The name that a class gave it, or else its getter's.
pub(crate) fn property_name(property: &PyPropertyObject) -> PyResult<Option<Owned>> {
    match (property.prop_name.get(), property.prop_get.get()) {
        (None, Some(getter)) => optional_attr(&getter, "__name__"),
        (name, _) => Ok(name),
    }
}

pub(crate) fn property_set_name(obj: &PyObject, args: Args) -> PyResult {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "property.__set_name__() takes no keyword arguments");
    }
    let [_class, name] = args.positional else {
        let given = args.positional.len();
        raise!(
            TYPE_ERROR,
            "__set_name__() takes 2 positional arguments but {given} were given"
        );
    };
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
