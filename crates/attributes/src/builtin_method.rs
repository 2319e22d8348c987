//! Methods written in Rust: the descriptor in the type, and what it gives when bound.

use std::cell::Cell;

use containers::intern;
use object_header::{Field, Layout, PyObject};
use type_object::{Args, PyMethodDef, PyResult, PyTypeObject, TYPE_ERROR, cast};
use type_object::{new_instance, raise};

use crate::support::{BUILTIN_METHOD_TYPE, METHOD_DESCRIPTOR_TYPE};
use crate::{Given, PyDescrObject, class_to_bind};

/// One row of `tp_methods`, as an object: `list.append`.
#[repr(C)]
pub struct PyMethodDescrObject {
    /// Its owner and name.
    pub d_common: PyDescrObject,
    /// The row.
    pub d_method: Cell<Option<&'static PyMethodDef>>,
}

/// The same with its first argument chosen: `[].append`.
#[repr(C)]
pub struct PyCFunctionObject {
    /// The header.
    pub ob_base: PyObject,
    /// The descriptor.
    pub m_descr: Field<PyMethodDescrObject>,
    /// `__self__`.
    pub m_self: Field,
}

/// `PyDescr_NewMethod`.
pub fn new_method_descriptor(ty: &PyTypeObject, row: &'static PyMethodDef) -> PyResult {
    let new = new_instance::<PyMethodDescrObject>(&METHOD_DESCRIPTOR_TYPE)?;
    new.d_common.init(ty, intern(row.name));
    new.d_method.set(Some(row));
    Ok(new.into_object())
}

impl PyMethodDescrObject {
    /// Fixes the first argument.
    pub fn bound_to(&self, this: &PyObject) -> PyResult {
        let bound = new_instance::<PyCFunctionObject>(&BUILTIN_METHOD_TYPE)?;
        bound.m_descr.set(self.new_ref());
        bound.m_self.set(this.new_ref());
        Ok(bound.into_object())
    }
}

/// Binds the method to the instance or, if it is a class method, to the class.
pub fn method_descr_get(obj: &PyObject, instance: Given, class: Given) -> PyResult {
    let method = cast::<PyMethodDescrObject>(obj)?;
    match instance {
        _ if method.takes_class() => method.bound_to(&class_to_bind(instance, class)),
        Some(this) => method.d_common.check(this).and_then(|()| method.bound_to(this)),
        None => Ok(obj.new_ref()),
    }
}

pub(crate) fn method_descr_call(obj: &PyObject, args: Args) -> PyResult {
    let method = cast::<PyMethodDescrObject>(obj)?;
    let [this, positional @ ..] = args.positional else {
        raise!(TYPE_ERROR, "unbound method {} needs an argument", method.title());
    };
    method.d_common.check(this)?;
    method.invoke(this, Args { positional, ..args })
}
