//! `__new__`, which has no instance to be a method of.

use std::ptr::fn_addr_eq;

use crate::*;

#[inline(never)]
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
    set_default_attribute(
        ty,
        intern("__new__"),
        &*cast::<PyMethodDescrObject>(&method)?.bound_to(ty)?,
    )
}

pub(crate) fn is_builtin_new(found: &PyObject) -> bool {
    let method =
        downcast::<PyCFunctionObject>(found).and_then(|bound| bound.m_descr.get());
    method.is_some_and(|method| method.d_common.name() == "__new__")
}

/// `owner.__new__(class, *args)`.
fn tp_new_wrapper(owner: &PyObject, args: Args) -> PyResult {
    let owner = cast::<PyTypeObject>(owner)?;
    let [class, positional @ ..] = args.positional else {
        raise!(TYPE_ERROR, "{owner}.__new__(): not enough arguments");
    };
    let Some(class) = downcast::<PyTypeObject>(class) else {
        raise!(
            TYPE_ERROR,
            "{owner}.__new__(X): X is not a type object ({})",
            type_of(class)
        );
    };
    if !class.is_subtype(owner) {
        raise!(
            TYPE_ERROR,
            "{owner}.__new__({class}): {class} is not a subtype of {owner}"
        );
    }
    let dispatches = |ty: &PyTypeObject| {
        ty.tp_new.get().is_some_and(|f| fn_addr_eq(f, slot_tp_new as NewFunc))
    };
    let maker = class.base_chain().find(|ty| !dispatches(ty)).unwrap_or(owner);
    match owner.tp_new.get() {
        Some(tp_new) if maker.tp_new.same_as(&owner.tp_new) => {
            tp_new(class, Args { positional, ..args })
        }
        _ if maker.tp_new.get().is_none() => {
            raise!(TYPE_ERROR, "cannot create '{class}' instances")
        }
        _ => raise!(
            TYPE_ERROR,
            "{owner}.__new__({class}) is not safe, use {maker}.__new__()"
        ),
    }
}
