//! `int.__add__` and `(1).__add__`: a slot dressed up as a method.

use std::cell::Cell;

use attributes::{Given, PyDescrObject, blank};
use classes::set_default_attribute;
use containers::{intern, unhashable};
use object_header::{Field, Layout, NONE, PyObject, trace};
use type_object::{Args, PyResult, PyTypeObject, TYPE_ERROR, cast, flags};
use type_object::{new_instance, raise};

use crate::support::{CALL_WRAPPER, METHOD_WRAPPER_TYPE, WRAPPER_DESCRIPTOR_TYPE};
use crate::support::{check_instance, slot_defs};
use crate::{SlotDef, add_new};

/// A slot of a built-in type, as an object in that type's dictionary.
#[repr(C)]
pub struct PyWrapperDescrObject {
    /// The type whose slot it is, and the dunder.
    pub d_common: PyDescrObject,
    d_base: Cell<Option<&'static &'static dyn SlotDef>>,
}

/// The same, bound to an instance.
#[repr(C)]
pub struct PyMethodWrapperObject {
    /// The header.
    pub ob_base: PyObject,
    /// The descriptor.
    pub descr: Field<PyWrapperDescrObject>,
    /// `__self__`.
    pub this: Field,
}

/// The readying step that gives a built-in a dunder for each slot that it filled
/// itself.
pub(crate) fn add_operators(ty: &PyTypeObject) -> PyResult<()> {
    if ty.has(flags::HEAPTYPE) {
        return Ok(());
    }
    let compares_only = ty.tp_richcompare.get().is_some() && ty.tp_hash.get().is_none();
    if compares_only || ty.tp_hash.holds(unhashable) {
        set_default_attribute(ty, intern("__hash__"), &NONE)?;
    }
    for row in slot_defs().filter(|row| row.is_filled(ty)) {
        for dunder in row.wrappable() {
            let new = new_instance::<PyWrapperDescrObject>(&WRAPPER_DESCRIPTOR_TYPE)?;
            new.d_common.init(ty, intern(dunder));
            new.d_base.set(Some(row));
            set_default_attribute(ty, intern(dunder), new.as_object())?;
        }
    }
    add_new(ty)
}

impl PyWrapperDescrObject {
    /// The row of the table that it was made from.
    ///
    /// ```
    /// use special_methods::*;
    ///
    /// run(|| {
    ///     let add = get_attr(&LIST_TYPE, "__add__")?;
    ///     let row = cast::<PyWrapperDescrObject>(&add)?.row().unwrap();
    ///     assert_eq!(row.name(), "sq_concat");
    ///     Ok(())
    /// });
    /// ```
    pub fn row(&self) -> Option<&'static dyn SlotDef> {
        self.d_base.get().copied()
    }

    /// Calls the function inside, on an instance of the type that it belongs to.
    pub fn invoke(&self, this: &PyObject, args: Args) -> PyResult {
        let (dunder, owner) = (self.d_common.name(), self.d_common.owner());
        if !args.keywords.is_empty() && dunder != "__init__" && dunder != "__call__" {
            raise!(TYPE_ERROR, "wrapper {dunder}() takes no keyword arguments");
        }
        let row = self.row().ok_or_else(blank)?;
        let slot = row.name();
        trace!("`{owner}.{dunder}` is a wrapper, so call the `{slot}` inside it.");
        row.call(&self.d_common, this, args)
    }
}

pub(crate) fn wrapper_descr_get(obj: &PyObject, instance: Given, _: Given) -> PyResult {
    let wrapper = cast::<PyWrapperDescrObject>(obj)?;
    let Some(instance) = instance else { return Ok(obj.new_ref()) };
    wrapper.d_common.check(instance)?;
    let bound = new_instance::<PyMethodWrapperObject>(&METHOD_WRAPPER_TYPE)?;
    bound.descr.set(wrapper.new_ref());
    bound.this.set(instance.new_ref());
    Ok(bound.into_object())
}

pub(crate) fn wrapper_descr_call(obj: &PyObject, args: Args) -> PyResult {
    let wrapper = cast::<PyWrapperDescrObject>(obj)?;
    check_instance(&wrapper.d_common, args)?;
    let (this, positional) = (args.positional[0], &args.positional[1..]);
    CALL_WRAPPER.get()(wrapper, this, Args { positional, ..args })
}
