//! Raising and catching. The model's errors become objects when a program needs them to.

use crate::exceptions::types::{PyBaseExceptionObject, exception_class};
use crate::prelude::*;

pub type Exception = Owned<PyBaseExceptionObject>;

native_type! {
    /// One line of a traceback. It leads to the line that was running further in.
    TRACEBACK_TYPE = c"traceback", struct Traceback { next: Traceback, frame, function; line: Cell<u32> }
}

/// The error as an object, which is made now if it has none.
pub fn instance_of(error: &PyErr) -> PyResult<Exception> {
    if let Some(instance) = error.instance() {
        return Ok(cast::<PyBaseExceptionObject>(instance)?.new_ref());
    }
    let args = match error.message() {
        "" => vec![],
        "(34, 'Numerical result out of range')" => {
            vec![int(34), string("Numerical result out of range")]
        }
        message => vec![string(message)],
    };
    let new = PyBaseExceptionObject::initialised(error.class(), args)?;
    chain_to_context(&new);
    Ok(new)
}

pub fn error_from(exception: Exception) -> PyErr {
    let first = exception.args.get().and_then(|args| args.items().first().cloned());
    let message = first.as_deref().and_then(as_str).unwrap_or("").into();
    PyErr::from_instance(exception.into_object(), message)
}

/// An error whose arguments are objects, such as a `KeyError` and its key.
pub fn error_with(class: &PyTypeObject, args: Vec<Owned>) -> PyErr {
    trace!("Raise `{class}`.");
    PyBaseExceptionObject::initialised(class, args)
        .inspect(chain_to_context)
        .map_or_else(|error| error, error_from)
}

/// A `NameError`, which remembers the name.
#[cold]
pub fn name_error(name: &str, message: String) -> PyErr {
    let error = error_with(exception_class("NameError"), vec![string(message)]);
    _ = instance_of(&error).map(|exception| exception.detail.set(string(name)));
    error
}

/// Makes the exception being handled the `__context__` of a new one, but never a loop.
fn chain_to_context(new: &Exception) {
    let Some(handled) =
        currently_handled().filter(|handled| !handled.as_object().is(new.as_object()))
    else {
        return;
    };
    let chain = std::iter::successors(Some(handled.clone()), |link| link.context.get());
    let leads_back = |link: &Exception| {
        link.context.get().is_some_and(|c| c.as_object().is(new.as_object()))
    };
    chain.take(10_000).find(leads_back).inspect(|link| link.context.set(None));
    new.context.set(handled);
}

thread_local! {
    /// The exception whose handler is running. The handler owns it.
    pub static HANDLED: Cell<*const PyBaseExceptionObject> = const { Cell::new(std::ptr::null()) };
}

pub fn currently_handled() -> Option<Exception> {
    // SAFETY: `handling` stores an exception only for as long as it has it borrowed.
    unsafe { HANDLED.get().as_ref() }.map(Layout::new_ref)
}

/// `raise value from cause`.
pub fn raise_value(value: &PyObject, cause: Option<&PyObject>) -> PyResult<PyErr> {
    let exception = instantiate(value, "exceptions must derive from BaseException")?;
    if let Some(cause) = cause {
        let cause = unless_none(Some(cause)).map(|cause| {
            instantiate(cause, "exception causes must derive from BaseException")
        });
        exception.cause.set(cause.transpose()?);
        exception.suppress_context.set(true);
    }
    chain_to_context(&exception);
    Ok(error_from(exception))
}

fn instantiate(value: &PyObject, complaint: &str) -> PyResult<Exception> {
    let made =
        if is_exception_class(value) { call(value, &[])? } else { value.new_ref() };
    match downcast::<PyBaseExceptionObject>(&made) {
        Some(exception) => Ok(exception.new_ref()),
        None if made.is(value) => raise!(TYPE_ERROR, "{complaint}"),
        None => raise!(
            TYPE_ERROR,
            "calling {} should have returned an instance of BaseException, not {}",
            repr(value)?,
            repr(type_of(&made))?
        ),
    }
}

fn is_exception_class(obj: &PyObject) -> bool {
    downcast::<PyTypeObject>(obj).is_some_and(|ty| ty.is_subtype(&BASE_EXCEPTION))
}

/// Whether `except pattern:` catches `exception`.
pub fn is_caught_by(exception: &Exception, pattern: &Owned) -> PyResult<bool> {
    let classes = downcast::<PyTupleObject>(pattern)
        .map_or(std::slice::from_ref(pattern), PyTupleObject::items);
    if !classes.iter().all(|class| is_exception_class(class)) {
        raise!(
            TYPE_ERROR,
            "catching classes that do not inherit from BaseException is not allowed"
        );
    }
    let ty = type_of(exception.as_object());
    Ok(classes
        .iter()
        .filter_map(|class| downcast(class))
        .any(|class| ty.is_subtype(class)))
}

/// CPython's `AttributeError` remembers the name and the object, which keeps it alive.
#[cold]
#[inline(never)]
pub fn with_attribute(error: PyErr, obj: &PyObject, name: &PyObject) -> PyErr {
    if !error.matches(&ATTRIBUTE_ERROR) {
        return error;
    }
    let Ok(exception) = instance_of(&error) else { return error };
    if exception.detail.get().is_none() && exception.obj.get().is_none() {
        exception.detail.set(name.new_ref());
        exception.obj.set(obj.new_ref());
    }
    error_from(exception)
}

/// So does the one for a store into an object that has no dictionary.
pub fn with_target(error: PyErr, obj: &PyObject, name: &PyObject) -> PyErr {
    let is_ours = error.instance().is_none();
    if is_ours && error.message().ends_with("for setting new attributes") {
        return with_attribute(error, obj, name);
    }
    error
}

pub fn install() {
    let ty = Traceback::install();
    getters(
        ty,
        &[
            ("tb_lineno", |entry| Ok(int(cast::<Traceback>(entry)?.line.get().into()))),
            ("tb_next", |entry| Ok(or_none(&cast::<Traceback>(entry)?.next))),
        ],
    );
}

/// The same error, with a line more for its traceback.
pub fn with_note(error: &PyErr, note: String) -> PyResult<PyErr> {
    let exception = instance_of(error)?;
    call_method(exception.as_object(), "add_note", &[&string(note)])?;
    Ok(error_from(exception))
}
