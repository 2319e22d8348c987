//! Turning the earlier chapters' errors into objects and back.

use std::mem::offset_of;

use attributes::blank;
use containers::{PyTupleObject, TUPLE_TYPE, as_str, string};
use cycle_collector::{Traverse, make_collectable, traverse_fields};
use object_header::{Layout, PyObject, TypeHead};
use type_object::{Args, BASE_EXCEPTION, EXCEPTION, PyErr, PyResult, PyTypeObject};
use type_object::{RUNTIME_ERROR, STOP_ITERATION, StaticType, add_type, cast, flags};
use type_object::{new_instance, type_of};

use crate::{Exception, Generator, PyBaseExceptionObject};
use crate::{currently_handled, set_context};

/// `GeneratorExit`.
// SAFETY: it goes in a static.
pub static GENERATOR_EXIT: StaticType =
    unsafe { StaticType::subtype(c"GeneratorExit", &BASE_EXCEPTION) }
        .with_flags(flags::BASETYPE);

/// `StopAsyncIteration`.
// SAFETY: it goes in a static.
pub static STOP_ASYNC_ITERATION: StaticType =
    unsafe { StaticType::subtype(c"StopAsyncIteration", &EXCEPTION) }
        .with_flags(flags::BASETYPE);

// SAFETY: every field may be zero, and `install_exceptions` gives the type this size.
unsafe impl Layout for PyBaseExceptionObject {
    const TYPE: *const TypeHead = BASE_EXCEPTION.address();
}

traverse_fields!(PyBaseExceptionObject: dict, args, notes, traceback, cause, context);

impl Drop for PyBaseExceptionObject {
    fn drop(&mut self) {
        self.clear();
    }
}

/// An instance of a built-in exception class, as calling the class would leave it.
pub fn new_exception(class: &PyTypeObject, args: &[&PyObject]) -> PyResult<Exception> {
    let args = Args { positional: args, keywords: &[] };
    let new = class.tp_new.get().ok_or_else(blank)?(class, args)?;
    type_of(&new).tp_init.get().ok_or_else(blank)?(&new, args)?;
    Ok(cast::<PyBaseExceptionObject>(&new)?.new_ref())
}

/// The error as an object. One that `raise!` made is given its object only now.
pub fn instance_of(error: &PyErr) -> PyResult<Exception> {
    if let Some(instance) = error.instance() {
        return Ok(cast::<PyBaseExceptionObject>(instance)?.new_ref());
    }
    let message = Some(error.message()).filter(|text| !text.is_empty()).map(string);
    new_in_context(error.class(), message.as_deref().as_slice())
}

fn new_in_context(class: &PyTypeObject, args: &[&PyObject]) -> PyResult<Exception> {
    new_exception(class, args).inspect(|new| set_context(new, currently_handled()))
}

/// An exception, ready to go on its way up.
pub fn error_from(exception: Exception) -> PyErr {
    let first = exception.args.get().and_then(|args| args.items().first().cloned());
    let message = first.as_deref().and_then(as_str).unwrap_or("").into();
    PyErr::from_instance(exception.into_object(), message)
}

/// An error whose arguments are objects, such as a `KeyError` and its key.
pub fn error_of_class(class: &PyTypeObject, args: &[&PyObject]) -> PyErr {
    new_in_context(class, args).map_or_else(|another| another, error_from)
}

pub(crate) fn install_exceptions() {
    let ty = &BASE_EXCEPTION;
    // SAFETY: no exception object exists yet, and no subtype has taken the old size.
    unsafe {
        ty.tp_basicsize.set(size_of::<PyBaseExceptionObject>());
        ty.tp_dictoffset.set(offset_of!(PyBaseExceptionObject, dict) as isize);
        ty.add_flags(flags::HAVE_GC);
        make_collectable::<PyBaseExceptionObject>(ty);
    }
    ty.tp_new.set(|class, args| {
        let new = new_instance::<PyBaseExceptionObject>(class)?;
        new.args.set(PyTupleObject::new(&TUPLE_TYPE, args.positional)?);
        Ok(new.into_object())
    });
    add_type(&GENERATOR_EXIT);
    add_type(&STOP_ASYNC_ITERATION);
}

/// A `StopIteration` that got out of a generator would pass for the generator's own end.
pub fn hide_stop_iteration(generator: &Generator, error: PyErr) -> PyErr {
    let is_async = generator.noun() == "async generator";
    let name = match &error {
        e if e.matches(&STOP_ITERATION) => "StopIteration",
        e if e.matches(&STOP_ASYNC_ITERATION) && is_async => "StopAsyncIteration",
        _ => return error,
    };
    let message = string(format!("{} raised {name}", generator.noun()));
    let hidden = new_exception(&RUNTIME_ERROR, &[&message]).and_then(|new| {
        new.cause.set(instance_of(&error)?);
        new.context.set(new.cause.get());
        new.suppress_context.set(true);
        Ok(new)
    });
    hidden.map_or_else(|another| another, error_from)
}

pub(crate) fn no_super(reason: impl std::fmt::Display) -> PyErr {
    PyErr::new(&RUNTIME_ERROR, format!("super(): {reason}"))
}
