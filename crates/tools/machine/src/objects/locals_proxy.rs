//! `frame.f_locals`: a mapping that reads and writes a function's variables where they lie.

use built_ins::values::dicts::{key_error, mapping_pairs};

use super::frame::frame_of;
use crate::namespaces::{copy_variables, is_hidden};
use crate::prelude::*;

native_type! { PROXY_TYPE = c"FrameLocalsProxy", struct LocalsProxy { frame } }

native_type! {
    /// What a frame object keeps for its proxies: names that are no variable of the code,
    /// and values that were overwritten while the stack may have been borrowing them.
    EXTRAS_TYPE = c"frame extras", struct Extras { names: PyDictObject, overwritten: PyListObject }
}

pub(super) fn new_proxy(frame: &PyObject) -> PyResult {
    LocalsProxy::blank()
        .inspect(|new| new.frame.set(frame.new_ref()))
        .map(Owned::into_object)
}

fn owner(proxy: &PyObject) -> PyResult {
    filled(&cast::<LocalsProxy>(proxy)?.frame)
}

fn extras(owner: &PyObject) -> PyResult<Owned<Extras>> {
    let field = &cast::<PyFrameObject>(owner)?.f_extra;
    if field.get().is_none() {
        let new = Extras::blank()?;
        new.names.set(PyDictObject::new()?);
        new.overwritten.set(new_instance::<PyListObject>(&LIST_TYPE)?);
        field.set(new.into_object());
    }
    Ok(cast::<Extras>(&*filled(field)?)?.new_ref())
}

fn names_kept_by(owner: &PyFrameObject) -> Option<Owned<PyDictObject>> {
    downcast::<Extras>(&*owner.f_extra.get()?)?.names.get()
}

/// The names that proxies have added to a frame.
pub fn extra_locals(frame: &Frame) -> Option<Owned<PyDictObject>> {
    names_kept_by(&*frame.known_object()?)
}

fn snapshot(proxy: &PyObject) -> PyResult {
    let (owner, copy) = (owner(proxy)?, PyDictObject::new()?);
    copy_variables(frame_of(&owner)?, &copy)?;
    names_kept_by(cast(&owner)?).map_or(Ok(()), |names| copy.merge(&names))?;
    Ok(copy.into_object())
}

fn store(proxy: &PyObject, key: &PyObject, value: Given) -> PyResult<()> {
    let owner = owner(proxy)?;
    let (frame, extras) = (frame_of(&owner)?, extras(&owner)?);
    let is_it = |&i: &usize| Some(frame.code.variables[i].name.as_str()) == as_str(key);
    let found =
        (0..frame.code.variables.len()).filter(is_it).find(|&i| !is_hidden(frame, i));
    let (i, value) = match (found, value) {
        (Some(i), Some(value)) => (i, value.new_ref()),
        (Some(_), None) => {
            raise!(VALUE_ERROR, "cannot remove local variables from FrameLocalsProxy")
        }
        (None, Some(value)) => {
            return set_item(filled(&extras.names)?.as_object(), key, value);
        }
        (None, None) => return del_item(filled(&extras.names)?.as_object(), key),
    };
    let (old, is_shared) =
        (frame.load(i), frame.code.variables[i].kind != VariableKind::Local);
    match old.as_deref().and_then(downcast_exact::<PyCellObject>).filter(|_| is_shared)
    {
        Some(cell) => cell.ob_ref.set(value),
        None => {
            if let Some(old) = old.clone().filter(|old| !old.is(&value)) {
                filled(&extras.overwritten)?.append(old);
            }
            frame.store(i, value);
        }
    }
    Ok(())
}

fn read(proxy: &PyObject, key: &PyObject) -> PyResult<Option<Owned>> {
    cast::<PyDictObject>(&*snapshot(proxy)?)?.get(key)
}

fn listed(proxy: &PyObject, view: &'static str) -> PyResult {
    call(&LIST_TYPE, &[&*call_method(&*snapshot(proxy)?, view, &[])?])
}

fn as_dict(obj: &PyObject) -> PyResult {
    if type_of(obj).is(&PROXY_TYPE) { snapshot(obj) } else { Ok(obj.new_ref()) }
}

pub fn install() {
    Extras::install();
    let ty = LocalsProxy::install();
    ty.tp_repr.set(|proxy| repr(&*snapshot(proxy)?));
    ty.tp_iter.set(|proxy| get_iter(&*listed(proxy, "keys")?));
    ty.tp_richcompare.set(|a, b, op| match downcast::<PyDictObject>(b) {
        Some(_) => rich_compare(&*snapshot(a)?, b, op),
        None => equality(op, || {
            type_of(b)
                .is(&PROXY_TYPE)
                .then(|| Ok(owner(a)?.is(&*owner(b)?)))
                .transpose()
        }),
    });
    let mp = PyMappingMethods::add_to(ty);
    mp.mp_length.set(|proxy| len(&*snapshot(proxy)?));
    mp.mp_ass_subscript.set(store);
    mp.mp_subscript.set(|proxy, key| match read(proxy, key)? {
        Some(value) => Ok(value),
        None => Err(key_error(&string(format!(
            "local variable '{}' is not defined",
            repr(key)?
        )))),
    });
    PySequenceMethods::add_to(ty)
        .sq_contains
        .set(|proxy, key| Ok(read(proxy, key)?.is_some()));
    PyNumberMethods::add_to(ty)
        .nb_or
        .set(|a, b| slot_of(&DICT_TYPE, Op::Or)(&*as_dict(a)?, &*as_dict(b)?));
    methods0(
        ty,
        &[
            ("copy", snapshot),
            ("keys", |proxy| listed(proxy, "keys")),
            ("values", |proxy| listed(proxy, "values")),
            ("items", |proxy| listed(proxy, "items")),
        ],
    );
    methods(
        ty,
        &[("get", |proxy, args| {
            call_with(&*get_attr(&*snapshot(proxy)?, "get")?, args)
        })],
    );
    methods1(
        ty,
        &[("update", |proxy, other| {
            let pairs = mapping_pairs(&*as_dict(other)?)?;
            pairs
                .iter()
                .try_for_each(|(key, value)| store(proxy, key, Some(value)))
                .map(|()| none())
        })],
    );
}
