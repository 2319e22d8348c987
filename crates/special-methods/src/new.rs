//! `__new__`, which has no instance to be a method of.

use attributes::{PyCFunctionObject, PyMethodDescrObject, call_with_first};
use attributes::{get_attr, new_method_descriptor};
use classes::set_default_attribute;
use containers::intern;
use object_header::PyObject;
use type_object::{Args, MethodFunc, PyMethodDef, PyResult, PyTypeObject, TYPE_ERROR};
use type_object::{cast, downcast, raise};

use crate::support::class_to_make;

pub(crate) fn slot_tp_new(class: &PyTypeObject, args: Args) -> PyResult {
    call_with_first(&*get_attr(class, "__new__")?, class, args)
}

static NEW: PyMethodDef =
    PyMethodDef { name: "__new__", function: MethodFunc::Any(tp_new_wrapper) };

/// Gives a built-in with a `tp_new` of its own a `__new__`, already bound to the type.
pub(crate) fn add_new(ty: &PyTypeObject) -> PyResult<()> {
    let inherited = ty.base().is_some_and(|base| ty.tp_new.same_as(&base.tp_new));
    if ty.tp_new.get().is_none() || inherited {
        return Ok(());
    }
    let method = new_method_descriptor(ty, &NEW)?;
    let bound = cast::<PyMethodDescrObject>(&method)?.bound_to(ty)?;
    set_default_attribute(ty, intern("__new__"), &bound)
}

pub(crate) fn is_builtin_new(found: &PyObject) -> bool {
    let method = downcast::<PyCFunctionObject>(found).and_then(|m| m.m_descr.get());
    method.is_some_and(|method| method.d_common.name() == "__new__")
}

/// `owner.__new__(class, *args)`.
fn tp_new_wrapper(owner: &PyObject, args: Args) -> PyResult {
    let owner = cast::<PyTypeObject>(owner)?;
    let class = &*class_to_make(owner, args)?;
    let dispatches = |ty: &PyTypeObject| ty.tp_new.holds(slot_tp_new);
    let maker = class.base_chain().find(|ty| !dispatches(ty)).unwrap_or(owner);
    let Some(tp_new) = maker.tp_new.get() else {
        raise!(TYPE_ERROR, "cannot create '{class}' instances");
    };
    if !maker.tp_new.same_as(&owner.tp_new) {
        let instead = format!("use {maker}.__new__()");
        raise!(TYPE_ERROR, "{owner}.__new__({class}) is not safe, {instead}");
    }
    tp_new(class, Args { positional: &args.positional[1..], ..args })
}
