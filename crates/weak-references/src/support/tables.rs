//! The types' slots. A proxy's operators are left to the interpreter.

use std::mem::offset_of;

use attributes::{
    BUILTIN_METHOD_TYPE, FIRST_WEAK_REFERENCE, FUNCTION_TYPE, METHOD_TYPE,
};
use attributes::{PyCFunctionObject, PyMethodObject, member_row, object_set_attr};
use containers::{as_str, unhashable};
use cycle_collector::{CLEAR_WEAK_REFERENCES, make_collectable};
use frames::{CODE_TYPE, Function, GENERATOR_TYPE, PyCodeObject, PyGenObject};
use object_header::{NONE, Owned, PyObject};
use special_methods::lookup_special;
use type_object::{Args, PyMemberDef, PyResult, PyTypeObject, add_type, call_with};
use type_object::{held_type_of, type_of};

use crate::{CALLABLE_PROXY_TYPE, CallableProxy, PROXY_TYPE, Proxy, PyWeakReference};
use crate::{
    REF_TYPE, REFERENCE_ERROR, as_weak_reference, clear_weak_references_first,
};
use crate::{get_or_create, is_proxy_type, make_weakly_referable, on_death};
use crate::{hold, members, proxy_get_attr, unwrap_proxy, weakref_call};
use crate::{weakref_hash, weakref_richcompare};

static MEMBERS: &[PyMemberDef] =
    &[member_row("__callback__", offset_of!(PyWeakReference, wr_callback), true)];

/// `tp_new`. Keywords are left for the `__init__` of a subclass.
fn weakref_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let [obj, callback] = Args { keywords: &[], ..args }.unpack("__new__", 1)?;
    let callback = callback.filter(|callback| !callback.is(&NONE));
    Ok(get_or_create(ty, obj.unwrap_or(&NONE), callback)?.into_object())
}

fn weakref_init(_: &PyObject, args: Args) -> PyResult<()> {
    Args { positional: &[], ..args }.unpack::<0>("ref", 0)?;
    args.unpack::<2>("__init__", 1).map(drop)
}

fn weakref_repr(obj: &PyObject) -> PyResult<String> {
    let is_proxy = is_proxy_type(type_of(obj));
    let start =
        format!("weak{} at {:#x}", if is_proxy { "proxy" } else { "ref" }, obj.id());
    let Some(referent) = as_weak_reference(obj).and_then(PyWeakReference::referent)
    else {
        return Ok(format!("<{start}; dead>"));
    };
    let name = if is_proxy { None } else { lookup_special(&referent, "__name__")? };
    let name = name.as_deref().and_then(as_str).map(|name| format!(" ({name})"));
    let (ty, name) = (full_name(&held_type_of(&referent))?, name.unwrap_or_default());
    Ok(format!("<{start}; to '{ty}' at {:#x}{name}>", referent.id()))
}

/// A class's name with its module's, unless that is `builtins` or `__main__`.
pub fn full_name(ty: &PyTypeObject) -> PyResult<String> {
    let (module, name) = (classes::module_of(ty)?, classes::qualname_of(ty));
    Ok(match module.as_deref().and_then(as_str) {
        None | Some("builtins" | "__main__") => name,
        Some(module) => format!("{module}.{name}"),
    })
}

pub(crate) fn install_types() {
    // SAFETY: each type was declared with that struct, and has no instance yet.
    unsafe {
        CLEAR_WEAK_REFERENCES.set(on_death);
        make_collectable::<PyWeakReference>(&REF_TYPE);
        make_collectable::<Proxy>(&PROXY_TYPE);
        make_collectable::<CallableProxy>(&CALLABLE_PROXY_TYPE);
        REF_TYPE.tp_members.set(Some(&MEMBERS));
        make_weakly_referable::<Function>(&FUNCTION_TYPE);
        make_weakly_referable::<PyMethodObject>(&METHOD_TYPE);
        make_weakly_referable::<PyCFunctionObject>(&BUILTIN_METHOD_TYPE);
        clear_weak_references_first::<PyCodeObject>(&CODE_TYPE);
        clear_weak_references_first::<PyGenObject>(&GENERATOR_TYPE);
    }
    FIRST_WEAK_REFERENCE.set(|obj| members(obj).find_map(hold).map(Owned::into_object));
    REF_TYPE.tp_new.set(weakref_new);
    REF_TYPE.tp_init.set(weakref_init);
    REF_TYPE.tp_call.set(weakref_call);
    REF_TYPE.tp_hash.set(weakref_hash);
    REF_TYPE.tp_richcompare.set(weakref_richcompare);
    CALLABLE_PROXY_TYPE
        .tp_call
        .set(|proxy, args| call_with(&*unwrap_proxy(proxy)?, args));
    for ty in [&PROXY_TYPE, &CALLABLE_PROXY_TYPE] {
        ty.tp_getattro.set(proxy_get_attr);
        ty.tp_setattro
            .set(|p, name, value| object_set_attr(&*unwrap_proxy(p)?, name, value));
        ty.tp_hash.set(unhashable);
    }
    for ty in [&REF_TYPE, &PROXY_TYPE, &CALLABLE_PROXY_TYPE] {
        ty.tp_repr.set(weakref_repr);
        add_type(ty);
    }
    add_type(&REFERENCE_ERROR);
}
