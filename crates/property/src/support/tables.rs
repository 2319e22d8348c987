//! The type's slots and its three tables.

use std::mem::offset_of;

use attributes::{member_row, optional_attr};
use containers::is_true;
use number_methods::boolean;
use object_header::{Field, Hook, Owned, PyObject};
use type_object::{MethodFunc, PyGetSetDef, PyMemberDef, PyMethodDef, PyResult};
use type_object::{add_type, cast, generic_new};

use crate::{PROPERTY_TYPE, PyPropertyObject, property_deleter, property_descr_get};
use crate::{property_descr_set, property_getter, property_init, property_set_name};
use crate::{property_setter, read_name, store_name};

static MEMBERS: &[PyMemberDef] = &[
    member_row("fget", offset_of!(PyPropertyObject, prop_get), true),
    member_row("fset", offset_of!(PyPropertyObject, prop_set), true),
    member_row("fdel", offset_of!(PyPropertyObject, prop_del), true),
    member_row("__doc__", offset_of!(PyPropertyObject, prop_doc), false),
];

static METHODS: &[PyMethodDef] = &[
    PyMethodDef { name: "getter", function: MethodFunc::One(property_getter) },
    PyMethodDef { name: "setter", function: MethodFunc::One(property_setter) },
    PyMethodDef { name: "deleter", function: MethodFunc::One(property_deleter) },
    PyMethodDef { name: "__set_name__", function: MethodFunc::Any(property_set_name) },
];

static GETSETS: &[PyGetSetDef] = &[
    PyGetSetDef { name: "__name__", get: read_name, set: Some(store_name) },
    PyGetSetDef { name: "__isabstractmethod__", get: is_abstract, set: None },
];

/// A property is abstract if any of its three functions is.
fn is_abstract(obj: &PyObject) -> PyResult {
    let this = cast::<PyPropertyObject>(obj)?;
    let accessors = [&this.prop_get, &this.prop_set, &this.prop_del];
    for accessor in accessors.into_iter().filter_map(Field::get) {
        if let Some(mark) = optional_attr(&accessor, "__isabstractmethod__")?
            && is_true(&mark)?
        {
            return Ok(boolean(true));
        }
    }
    Ok(boolean(false))
}

pub(crate) fn install_property() {
    let ty = &PROPERTY_TYPE;
    ty.tp_new.set(generic_new);
    ty.tp_init.set(property_init);
    ty.tp_descr_get.set(property_descr_get);
    ty.tp_descr_set.set(property_descr_set);
    ty.tp_methods.set(&METHODS);
    ty.tp_getset.set(&GETSETS);
    // SAFETY: each offset is that of a `Field` in the struct.
    unsafe { ty.tp_members.set(Some(&MEMBERS)) };
    add_type(ty);
}

/// Reads the `__doc__` of a property's getter, if it has one.
pub static GETTER_DOC: Hook<DocReader> =
    Hook::new(|_, get| optional_attr(get, "__doc__"));

type DocReader = fn(&PyPropertyObject, &PyObject) -> PyResult<Option<Owned>>;
