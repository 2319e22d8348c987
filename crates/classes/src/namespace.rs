//! A class's dictionary, and the search for a name along the MRO.
//!
//! The dictionary itself is never handed out. Chapter 6 caches what is found here, and
//! has to hear of every change.

use containers::PyDictObject;
use object_header::{Owned, PyObject, borrow_all, trace};
use type_object::{PyResult, PyTypeObject, SYSTEM_ERROR, raise, type_of};

use crate::type_modified;

pub(crate) fn dict_of(ty: &PyTypeObject) -> Option<&PyDictObject> {
    // SAFETY: `tp_dict` is NULL or a dictionary that the type keeps for life.
    unsafe { ty.tp_dict.get().cast::<PyDictObject>().as_ref() }
}

/// `vars(ty).get(name)`: what this class itself has under `name`.
pub fn own_attribute(ty: &PyTypeObject, name: &PyObject) -> PyResult<Option<Owned>> {
    dict_of(ty).map_or(Ok(None), |dict| dict.get(name))
}

/// `list(vars(ty).items())`.
pub fn own_attributes(ty: &PyTypeObject) -> Vec<(Owned, Owned)> {
    dict_of(ty).into_iter().flat_map(PyDictObject::pairs).collect()
}

/// Stores a value in the class's dictionary or, given none, deletes one. Returns what
/// was there, so that the caller chooses when it dies.
pub fn set_own_attribute(
    ty: &PyTypeObject,
    name: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<Option<Owned>> {
    let Some(dict) = dict_of(ty) else {
        raise!(SYSTEM_ERROR, "type '{ty}' has not been readied");
    };
    let (_old_key, old) = match value {
        Some(value) => (None, dict.insert(name, value)?),
        None => dict.remove(name)?.unzip(),
    };
    type_modified(ty);
    Ok(old)
}

/// Stores a value in the class's dictionary, unless that name is taken.
pub fn set_default_attribute(
    ty: &PyTypeObject,
    name: &PyObject,
    value: &PyObject,
) -> PyResult<()> {
    if own_attribute(ty, name)?.is_none() {
        set_own_attribute(ty, name, Some(value))?;
    }
    Ok(())
}

/// `find_name_in_mro`: what the first class in the MRO that has `name` has under it.
///
/// ```
/// use classes::*;
///
/// run(|| {
///     let animal = new_class("Animal", &[], &[("legs", &int(4))])?;
///     let dog = new_class("Dog", &[&animal], &[])?;
///     assert!(own_attribute(&dog, intern("legs"))?.is_none());
///     assert!(find_in_mro(&dog, intern("legs"))?.unwrap().is(&int(4)));
///     Ok(())
/// });
/// ```
pub fn find_in_mro(ty: &PyTypeObject, name: &PyObject) -> PyResult<Option<Owned>> {
    find_among(borrow_all(&ty.ancestors()), name)
}

/// The same search, over any run of classes.
pub fn find_among(
    classes: &[&PyTypeObject],
    name: &PyObject,
) -> PyResult<Option<Owned>> {
    for class in classes {
        if let Some(found) = own_attribute(class, name)? {
            trace!("`{}` has it: a `{}`.", class, type_of(&found));
            return Ok(Some(found));
        }
        trace!("It is not in `{}`.", class);
    }
    Ok(None)
}
