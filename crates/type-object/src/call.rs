//! Calling an object.

use object_header::{PyObject, trace};

use crate::support::TYPE_ERROR;
use crate::{PyResult, raise, recursing, type_of};

/// The arguments of a call, all borrowed from the caller.
#[derive(Clone, Copy)]
pub struct Args<'a> {
    /// The arguments given by position.
    pub positional: &'a [&'a PyObject],
    /// The arguments given by name.
    pub keywords: &'a [(&'a str, &'a PyObject)],
}

/// `callable(*positional)`.
///
/// ```
/// use type_object::*;
///
/// run(|| {
///     assert!(call(type_of(&NONE), &[])?.is(&NONE));
///     assert!(error_of(call(&NONE, &[])).matches(&TYPE_ERROR));
///     Ok(())
/// });
/// ```
pub fn call(callable: &PyObject, positional: &[&PyObject]) -> PyResult {
    call_with(callable, Args { positional, keywords: &[] })
}

/// `PyObject_Call`: `callable(*positional, **keywords)`.
pub fn call_with(callable: &PyObject, args: Args) -> PyResult {
    let ty = type_of(callable);
    let Some(tp_call) = ty.tp_call.get() else {
        raise!(TYPE_ERROR, "'{ty}' object is not callable");
    };
    trace!("Call a `{ty}` object, through the `tp_call` of `{ty}`.");
    recursing(|| tp_call(callable, args))
}
