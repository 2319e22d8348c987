//! The checks that lead only to an error, and how this chapter's errors are worded.

use attributes::PyDescrObject;
use classes::HeldClass;
use containers::{PyDictObject, as_str, sequence_iterator};
use number_methods::as_bool;
use object_header::{Layout, NONE, Owned, PyObject};
use type_object::{Args, PyResult, PyTypeObject, TYPE_ERROR, UNSUPPORTED, downcast};
use type_object::{raise, type_of};

pub(crate) fn refuse<T>(obj: &PyObject, complaint: &str) -> PyResult<T> {
    raise!(TYPE_ERROR, "'{}' {complaint}", type_of(obj))
}

/// The text of what a `__repr__` or a `__str__` returned.
pub fn text_from(result: &PyObject, dunder: &str) -> PyResult<String> {
    let Some(text) = as_str(result) else {
        raise!(TYPE_ERROR, "{dunder} returned non-string (type {})", type_of(result));
    };
    Ok(text.into())
}

pub(crate) fn bool_from(result: &PyObject) -> PyResult<bool> {
    let Some(answer) = as_bool(result) else {
        raise!(TYPE_ERROR, "__bool__ should return bool, returned {}", type_of(result));
    };
    Ok(answer)
}

/// Complains if an `__init__` has returned anything but `None`.
pub fn check_init_result(result: Owned) -> PyResult<()> {
    if !result.is(&NONE) {
        raise!(TYPE_ERROR, "__init__() should return None, not '{}'", type_of(&result));
    }
    Ok(())
}

/// For a dictionary, CPython raises a `SystemError` that names a line of its own source.
pub(crate) fn by_index(obj: &PyObject) -> PyResult {
    if downcast::<PyDictObject>(obj).is_some() {
        raise!(UNSUPPORTED, "a dict whose __iter__ raises AttributeError when bound");
    }
    sequence_iterator(obj)
}

/// The `class` of `owner.__new__(class)`.
pub(crate) fn class_to_make(owner: &PyTypeObject, args: Args) -> PyResult<HeldClass> {
    let Some(first) = args.positional.first() else {
        raise!(TYPE_ERROR, "{owner}.__new__(): not enough arguments");
    };
    let complaint = match downcast::<PyTypeObject>(first) {
        Some(class) if class.is_subtype(owner) => return Ok(class.new_ref()),
        Some(class) => format!("({class}): {class} is not a subtype of {owner}"),
        None => format!("(X): X is not a type object ({})", type_of(first)),
    };
    raise!(TYPE_ERROR, "{owner}.__new__{complaint}")
}

/// Checks the first argument of a slot wrapper that has not been bound.
pub(crate) fn check_instance(wrapper: &PyDescrObject, args: Args) -> PyResult<()> {
    let owner = wrapper.owner();
    let complaint = match args.positional.first().map(|this| type_of(this)) {
        Some(given) if given.is_subtype(owner) => return Ok(()),
        Some(given) => format!("requires a '{owner}' object but received a '{given}'"),
        None => format!("of '{owner}' object needs an argument"),
    };
    raise!(TYPE_ERROR, "descriptor '{}' {complaint}", wrapper.name())
}
