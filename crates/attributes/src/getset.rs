//! A getset: a descriptor made of two Rust functions. `obj.__dict__` is one.

use std::cell::Cell;

use crate::*;

/// One row of `tp_getset`, as an object.
#[repr(C)]
pub struct PyGetSetDescrObject {
    /// Its owner and name.
    pub d_common: PyDescrObject,
    d_getset: Cell<Option<&'static PyGetSetDef>>,
}

/// `getset_descriptor`.
// SAFETY: it goes in a static.
pub static GETSET_TYPE: StaticType = unsafe {
    StaticType::new::<PyGetSetDescrObject>(c"getset_descriptor")
        .with_flags(flags::HAVE_GC)
};

// SAFETY: every field may be NULL.
unsafe impl Layout for PyGetSetDescrObject {
    const TYPE: *const TypeHead = GETSET_TYPE.address();
}

/// A row of a `tp_getset` table with no setter.
pub(crate) const fn read_only(name: &'static str, get: UnaryFunc) -> PyGetSetDef {
    PyGetSetDef { name, get, set: None }
}

/// A row with both functions.
pub(crate) const fn writable(
    name: &'static str,
    get: UnaryFunc,
    set: Setter,
) -> PyGetSetDef {
    PyGetSetDef { name, get, set: Some(set) }
}

pub(crate) fn new_getset(owner: &PyTypeObject, row: &'static PyGetSetDef) -> PyResult {
    let new = new_instance::<PyGetSetDescrObject>(&GETSET_TYPE)?;
    new.d_common.init(owner, intern(row.name));
    new.d_getset.set(Some(row));
    Ok(new.into_object())
}

fn getset_get(
    obj: &PyObject,
    instance: Option<&PyObject>,
    _class: Option<&PyObject>,
) -> PyResult {
    let getset = cast::<PyGetSetDescrObject>(obj)?;
    let Some((instance, row)) = instance.zip(getset.d_getset.get()) else {
        return Ok(obj.new_ref());
    };
    getset.d_common.check(instance)?;
    (row.get)(instance)
}

fn getset_set(
    obj: &PyObject,
    instance: &PyObject,
    value: Option<&PyObject>,
) -> PyResult<()> {
    let PyGetSetDescrObject { d_common, d_getset } = cast(obj)?;
    d_common.check(instance)?;
    let Some(set) = d_getset.get().and_then(|row| row.set) else {
        let (name, owner) = (d_common.name(), d_common.owner());
        let subject = format!("attribute '{name}' of '{owner}' objects");
        raise!(ATTRIBUTE_ERROR, "{subject} is not writable");
    };
    set(instance, value)
}

/// The `__dict__` of anything that has one.
pub const DICT_GETSET: PyGetSetDef = writable("__dict__", get_dict, set_dict);

fn get_dict(obj: &PyObject) -> PyResult {
    match instance_dict(obj)? {
        Some(dict) => Ok(dict.into_object()),
        None => raise!(UNSUPPORTED, "the __dict__ of a class"),
    }
}

pub(crate) fn set_dict(obj: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    if dict_field(obj).is_none() {
        return get_dict(obj).map(drop);
    }
    let dict = value.and_then(downcast::<PyDictObject>);
    if let (Some(given), None) = (value.map(type_of), dict) {
        raise!(TYPE_ERROR, "__dict__ must be set to a dictionary, not a '{given}'");
    }
    replace_instance_dict(obj, dict)
}

/// `__dict__` and `__weakref__`, for the first class down from `object` to add each.
pub(crate) fn added_getsets(
    ty: &PyTypeObject,
) -> impl Iterator<Item = &'static PyGetSetDef> {
    const WEAKREF_GETSET: PyGetSetDef = read_only("__weakref__", |_| Ok(none()));
    let adds = |flag| ty.has(flag) && ty.base().is_some_and(|base| !base.has(flag));
    let dict = adds(flags::MANAGED_DICT).then_some(&DICT_GETSET);
    dict.into_iter().chain(adds(flags::MANAGED_WEAKREF).then_some(&WEAKREF_GETSET))
}

pub(crate) fn install_getset() {
    GETSET_TYPE.tp_descr_get.set(getset_get);
    GETSET_TYPE.tp_descr_set.set(getset_set);
    GETSET_TYPE
        .tp_repr
        .set(|obj| cast::<PyGetSetDescrObject>(obj)?.d_common.describe("attribute"));
    add_type(&GETSET_TYPE);
}
