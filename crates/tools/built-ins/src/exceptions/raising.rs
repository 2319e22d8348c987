//! What `raise` and `except` ask of the objects that they are given.

use super::attributes::add_note;
use crate::prelude::*;

/// An error whose arguments are objects, such as a `KeyError` and its key.
pub fn error_with(class: &PyTypeObject, args: Vec<Owned>) -> PyErr {
    trace!("Raise `{class}`.");
    untraced(|| error_of_class(class, borrow_all(&args)))
}

/// The same error, with a line more for its traceback.
pub fn with_note(error: &PyErr, note: String) -> PyResult<PyErr> {
    let exception = instance_of(error)?;
    add_note(exception.as_object(), &string(note))?;
    Ok(error_from(exception))
}

/// `raise value from cause`.
pub fn raise_value(value: &PyObject, cause: Given) -> PyResult<PyErr> {
    let exception = instantiate(value, "exceptions must derive from BaseException")?;
    if let Some(cause) = cause {
        let cause = unless_none(Some(cause)).map(|cause| {
            instantiate(cause, "exception causes must derive from BaseException")
        });
        exception.cause.set(cause.transpose()?);
        exception.suppress_context.set(true);
    }
    set_context(&exception, currently_handled());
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

pub(crate) fn is_exception_class(obj: &PyObject) -> bool {
    downcast::<PyTypeObject>(obj).is_some_and(|ty| ty.is_subtype(&BASE_EXCEPTION))
}

/// The items of a tuple, or else the object alone.
pub(super) fn one_or_several(
    obj: &PyObject,
) -> impl Iterator<Item = &PyObject> + Clone {
    let several = downcast::<PyTupleObject>(obj).map(|row| borrow_all(row.items()));
    several.unwrap_or(&[]).iter().copied().chain(several.is_none().then_some(obj))
}

/// The classes that `except pattern:` names.
pub(super) fn catchable_classes(
    pattern: &PyObject,
) -> PyResult<impl Iterator<Item = &PyTypeObject>> {
    let classes = one_or_several(pattern);
    if !classes.clone().all(is_exception_class) {
        raise!(
            TYPE_ERROR,
            "catching classes that do not inherit from BaseException is not allowed"
        );
    }
    Ok(classes.filter_map(downcast))
}

/// Whether `except pattern:` catches `exception`.
pub fn is_caught_by(exception: &PyObject, pattern: &PyObject) -> PyResult<bool> {
    Ok(catchable_classes(pattern)?.any(|class| type_of(exception).is_subtype(class)))
}
