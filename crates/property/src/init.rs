//! `property(fget, fset, fdel, doc)`.

use attributes::set_attr;
use object_header::{Layout, NONE, Owned, PyObject};
use type_object::{ATTRIBUTE_ERROR, Args, PyResult, cast, catch, type_of};

use crate::support::{GETTER_DOC, parse_arguments};
use crate::{PROPERTY_TYPE, PyPropertyObject};

pub(crate) fn property_init(obj: &PyObject, args: Args) -> PyResult<()> {
    let given = parse_arguments("property", ["fget", "fset", "fdel", "doc"], args)?;
    let [fget, fset, fdel, doc] =
        given.map(|value| unless_none(value.map(PyObject::new_ref)));
    let property = cast::<PyPropertyObject>(obj)?;
    property.prop_get.set(fget.clone());
    property.prop_set.set(fset);
    property.prop_del.set(fdel);
    property.prop_doc.set(None);
    property.prop_name.set(None);
    property.getter_doc.set(0);
    let doc = choose_doc(property, doc, fget)?;
    store_doc(property, doc)
}

/// Python's `None` becomes Rust's, which is C's NULL.
pub(crate) fn unless_none(value: Option<Owned>) -> Option<Owned> {
    value.filter(|value| !value.is(&NONE))
}

fn choose_doc(
    property: &PyPropertyObject,
    given: Option<Owned>,
    getter: Option<Owned>,
) -> PyResult<Option<Owned>> {
    let (None, Some(getter)) = (&given, getter) else { return Ok(given) };
    let borrowed = unless_none(GETTER_DOC.get()(property, &getter)?);
    property.getter_doc.set(borrowed.is_some().into());
    Ok(borrowed)
}

/// A subclass has a `__doc__` of its own, which would hide the member for `prop_doc`.
fn store_doc(property: &PyPropertyObject, doc: Option<Owned>) -> PyResult<()> {
    let obj = property.as_object();
    if type_of(obj).is(&PROPERTY_TYPE) {
        property.prop_doc.set(doc);
        return Ok(());
    }
    let stored = set_attr(obj, "__doc__", doc.as_deref().unwrap_or(&NONE));
    if property.getter_doc.get() == 1 {
        return stored;
    }
    catch(&ATTRIBUTE_ERROR, stored).map(drop)
}
