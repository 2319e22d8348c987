//! Finding a special method: on the type, and never on the instance.

use attributes::{FUNCTION_TYPE, PyMethodDescrObject, bind};
use attributes::{call_with_first, type_lookup};
use containers::intern;
use object_header::{NONE, Owned, PyObject, downcast_exact, trace};
use type_object::{ATTRIBUTE_ERROR, Args, PyErr, PyResult, call_with, catch};
use type_object::{held_type_of, type_of};

use crate::support::WRAPPER_DESCRIPTOR_TYPE;

/// A special method that is ready to be called.
pub(crate) struct Special<'a> {
    name: &'a str,
    callable: Owned,
    /// What to pass first, if the callable has not been bound to it.
    this: Option<&'a PyObject>,
}

impl<'a> Special<'a> {
    /// `lookup_maybe_method`.
    pub fn find(obj: &'a PyObject, name: &'a str) -> PyResult<Option<Self>> {
        let found = type_lookup(type_of(obj), intern(name))?;
        found.map(|found| Self::new(found, obj, name)).transpose()
    }

    /// To a slot that can do without it, one whose binding raises `AttributeError` is
    /// absent too.
    pub fn optional(obj: &'a PyObject, name: &'a str) -> PyResult<Option<Self>> {
        Ok(catch(&ATTRIBUTE_ERROR, Self::find(obj, name))?.flatten())
    }

    pub fn new(found: Owned, obj: &'a PyObject, name: &'a str) -> PyResult<Self> {
        if only_binds(&found) {
            return Ok(Self { name, callable: found, this: Some(obj) });
        }
        let callable = bind(&found, Some(obj), &held_type_of(obj))?;
        Ok(Self { name, callable, this: None })
    }

    /// A class opts out of an operation by setting its dunder to `None`.
    pub fn opts_out(&self) -> bool {
        self.callable.is(&NONE)
    }

    pub fn call_with(self, args: Args) -> PyResult {
        trace!("The slot calls the `{}` that it found on the type.", self.name);
        match self.this {
            Some(this) => call_with_first(&self.callable, this, args),
            None => call_with(&self.callable, args),
        }
    }

    pub fn call(self, positional: &[&PyObject]) -> PyResult {
        self.call_with(Args { positional, keywords: &[] })
    }
}

/// Whether binding this would only make a method for the call to take apart again.
#[inline]
pub fn only_binds(found: &PyObject) -> bool {
    let ty = type_of(found);
    match downcast_exact::<PyMethodDescrObject>(found) {
        Some(method) => !method.takes_class(),
        None => ty.is(&FUNCTION_TYPE) || ty.is(&WRAPPER_DESCRIPTOR_TYPE),
    }
}

/// The method that a slot cannot do without.
pub(crate) fn dunder<'a>(obj: &'a PyObject, name: &'a str) -> PyResult<Special<'a>> {
    Special::find(obj, name)?.ok_or_else(|| PyErr::new(&ATTRIBUTE_ERROR, name))
}
