//! Where an instance keeps its attributes: in bare values, until it needs a dictionary.

use containers::{KeyOrder, PyDictObject, PyUnicodeObject, STR_TYPE};
use object_header::{Field, Owned, PyObject};
use type_object::{ATTRIBUTE_ERROR, PyResult, downcast, flags, raise, type_of};

use crate::support::still_shares;
use crate::{Values, field_at, own_attribute, shared_keys, shared_position};

/// The place where `obj` keeps its dictionary, if its type gives it one. A class keeps
/// its own to itself.
pub fn dict_field(obj: &PyObject) -> Option<&Field<PyDictObject>> {
    let ty = type_of(obj);
    let offset = match ty.tp_dictoffset.get() {
        _ if ty.has(flags::MANAGED_DICT) => -3 * size_of::<Field>() as isize,
        offset if offset > 0 && !ty.has(flags::TYPE_SUBCLASS) => offset,
        _ => return None,
    };
    // SAFETY: the type says that there is such a field at this distance.
    Some(unsafe { field_at(obj, offset) })
}

/// Whether `obj` has a dictionary yet.
pub fn has_dict(obj: &PyObject) -> bool {
    dict_field(obj).and_then(Field::get).is_some()
}

/// `vars(obj).get(name)`, without making the dictionary.
pub fn instance_attribute(
    obj: &PyObject,
    name: &PyUnicodeObject,
) -> PyResult<Option<Owned>> {
    if let Some(values) = Values::in_use(obj) {
        if type_of(name).is(&STR_TYPE) {
            return Ok(shared_position(type_of(obj), name).and_then(|i| values.get(i)));
        }
        // A name of a subclass of `str` may have its own idea of equality.
        instance_dict(obj)?;
    }
    match dict_field(obj).and_then(Field::get) {
        Some(dict) => dict.get(name),
        None => downcast(obj).map_or(Ok(None), |class| own_attribute(class, name)),
    }
}

/// Stores one of an instance's own attributes or, given no value, deletes it. Returns
/// what was there.
///
/// ```
/// use classes::*;
///
/// run(|| {
///     let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
///     set_instance_attribute(&rex, intern("legs"), Some(&int(4)))?;
///     assert!(instance_attribute(&rex, intern("legs"))?.unwrap().is(&int(4)));
///     assert!(dict_field(&rex).unwrap().get().is_none());
///     Ok(())
/// });
/// ```
pub fn set_instance_attribute(
    obj: &PyObject,
    name: &PyUnicodeObject,
    value: Option<&PyObject>,
) -> PyResult<Option<Owned>> {
    // As in CPython, the name is shared even if it is only being deleted.
    let keys = shared_keys(type_of(obj)).filter(|keys| still_shares(obj, keys));
    let position = keys.and_then(|keys| keys.share(name));
    if let Some((values, position)) = Values::in_use(obj).zip(position) {
        return Ok(values.replace(position, value.map(PyObject::new_ref)));
    }
    let Some(dict) = instance_dict(obj)? else {
        raise!(ATTRIBUTE_ERROR, "'{}' object has no __dict__", type_of(obj));
    };
    match value {
        Some(value) => dict.insert(name, value),
        None => Ok(dict.remove(name)?.map(|(_, old)| old)),
    }
}

/// `obj.__dict__`, which is made the first time that it is needed.
///
/// ```
/// use classes::*;
///
/// run(|| {
///     let dog = new_class("Dog", &[], &[])?;
///     assert!(instance_dict(&*call(&dog, &[])?)?.is_some());
///     assert!(instance_dict(&list([]))?.is_none());
///     Ok(())
/// });
/// ```
pub fn instance_dict(obj: &PyObject) -> PyResult<Option<Owned<PyDictObject>>> {
    let Some(field) = dict_field(obj) else { return Ok(None) };
    if field.get().is_none() {
        let dict = PyDictObject::new()?;
        dict.ma_shared.set(shared_keys(type_of(obj)).map(|keys| keys.clone() as _));
        for (name, value) in inline_attributes(obj) {
            dict.insert(&name, &value)?;
        }
        // Making it can run a finalizer, which may have got here first.
        field.set(field.get().unwrap_or(dict));
        Values::of(obj).inspect(Values::abandon);
    }
    Ok(field.get())
}

/// The names and values of the attributes that are in no dictionary, oldest first.
pub fn inline_attributes(obj: &PyObject) -> Vec<(Owned, Owned)> {
    let Some((values, keys)) = Values::of(obj).zip(shared_keys(type_of(obj))) else {
        return Vec::new();
    };
    values.positions().filter_map(|i| keys.name(i).zip(values.get(i))).collect()
}
