//! The errors that remember a name: of an attribute, of a variable, or of a module.

use super::attributes::{reduced, this};
use super::exception_struct;
use crate::prelude::*;
use crate::values::dict_tables::copy_of;

exception_struct!(AttributeError for ATTRIBUTE_ERROR { obj, name });
exception_struct!(NameError for NAME_ERROR { name });
exception_struct!(ImportError for IMPORT_ERROR { msg, name, path, name_from });

/// `__init__`, for a class with a keyword for each of these fields.
fn initialise<const N: usize>(
    e: &PyObject,
    args: Args,
    (class, keywords): (&str, [&str; N]),
    fields: [&Field; N],
) -> PyResult<()> {
    exception_init(e, Args { keywords: &[], ..args })?;
    if let n = args.keywords.len()
        && n > N
    {
        raise!(
            TYPE_ERROR,
            "{class}() takes at most {N} keyword argument{} ({n} given)",
            plural(N)
        );
    }
    let given = signature(class, keywords, 0, Args { positional: &[], ..args })?;
    fields
        .iter()
        .zip(given)
        .for_each(|(field, value)| field.set(value.map(PyObject::new_ref)));
    Ok(())
}

/// A copy of an exception's dictionary, with those of these that have a value.
fn state_with(
    e: &PyObject,
    more: &[(&str, Option<Owned>)],
) -> PyResult<Owned<PyDictObject>> {
    let state =
        this(e)?.dict.get().map_or_else(PyDictObject::new, |own| copy_of(&own))?;
    for (name, value) in more {
        value.as_ref().map(|value| state.insert(intern(name), value)).transpose()?;
    }
    Ok(state)
}

/// The object is left out, as it may be impossible to copy.
fn attribute_state(e: &PyObject) -> PyResult<Owned<PyDictObject>> {
    let AttributeError { base, name, .. } = cast(e)?;
    state_with(e, &[("name", name.get()), ("args", Some(or_none(&base.args)))])
}

fn import_reduce(e: &PyObject) -> PyResult {
    let ImportError { base, name, path, name_from, .. } = cast(e)?;
    let more =
        [("name", name.get()), ("path", path.get()), ("name_from", name_from.get())];
    let state = state_with(e, &more)?;
    let is_needed = state.ma_used.get() > 0 || base.dict.get().is_some();
    reduced(e, or_none(&base.args), is_needed.then_some(state))
}

/// An error with a message, and with whatever `fill` adds.
fn filled_in<T: Layout>(
    class: &PyTypeObject,
    message: String,
    fill: impl FnOnce(&T),
) -> PyErr {
    let error = super::error_with(class, vec![string(message)]);
    error.instance().and_then(downcast).map(fill);
    error
}

/// A `NameError`.
#[cold]
pub fn name_error(name: &str, message: String) -> PyErr {
    filled_in(&NAME_ERROR, message, |error: &NameError| error.name.set(string(name)))
}

/// An `ImportError`, or one of a subclass.
#[cold]
pub fn import_error(
    class: &PyTypeObject,
    message: String,
    name: Option<Owned>,
    path: Option<Owned>,
) -> PyErr {
    filled_in(class, message, |error: &ImportError| {
        error.name.set(name.unwrap_or_else(none));
        error.path.set(path.unwrap_or_else(none));
    })
}

/// An `AttributeError` from the dot remembers the name and the object, which keeps it alive.
#[cold]
#[inline(never)]
pub fn with_attribute(error: PyErr, obj: &PyObject, name: &PyObject) -> PyErr {
    if !error.matches(&ATTRIBUTE_ERROR) {
        return error;
    }
    let Ok(exception) = untraced(|| instance_of(&error)) else { return error };
    if let Some(this) = downcast::<AttributeError>(exception.as_object())
        && this.name.get().or(this.obj.get()).is_none()
    {
        this.name.set(name.new_ref());
        this.obj.set(obj.new_ref());
    }
    error_from(exception)
}

/// The same, for an error that `object`'s own search raised because it found nothing.
/// Only a descriptor could have raised one for another reason, or a program's own code.
#[cold]
pub fn if_absent(error: PyErr, obj: &PyObject, name: &PyObject) -> PyErr {
    let is_absent = || matches!(find_in_mro(type_of(obj), name), Ok(None));
    match error.instance().is_none()
        && error.matches(&ATTRIBUTE_ERROR)
        && untraced(is_absent)
    {
        true => with_attribute(error, obj, name),
        false => error,
    }
}

/// The same for storing or deleting, except among an instance's inline values.
#[cold]
pub fn with_target(error: PyErr, obj: &PyObject, name: &PyObject) -> PyErr {
    if type_of(obj).has(flags::INLINE_VALUES) {
        error
    } else {
        if_absent(error, obj, name)
    }
}

pub fn install() {
    let ty = AttributeError::install();
    members!(AttributeError: ; mut name, obj);
    ty.tp_init.set(|e, args| {
        let AttributeError { name, obj, .. } = cast(e)?;
        initialise(e, args, ("AttributeError", ["*name", "*obj"]), [name, obj])
    });
    methods0(
        ty,
        &[
            ("__getstate__", |e| attribute_state(e).map(Owned::into_object)),
            ("__reduce__", |e| {
                reduced(e, or_none(&this(e)?.args), Some(attribute_state(e)?))
            }),
        ],
    );

    NameError::install();
    members!(NameError: ; mut name);
    NAME_ERROR.tp_init.set(|e, args| {
        initialise(e, args, ("NameError", ["*name"]), [&cast::<NameError>(e)?.name])
    });

    let ty = ImportError::install();
    members!(ImportError: ; mut msg, name, path, name_from);
    ty.tp_init.set(|e, args| {
        let ImportError { msg, name, path, name_from, .. } = cast(e)?;
        let keywords = ["*name", "*path", "*name_from"];
        initialise(e, args, ("ImportError", keywords), [name, path, name_from])?;
        msg.set(if let [only] = args.positional { Some(only.new_ref()) } else { None });
        Ok(())
    });
    ty.tp_str.set(|e| match cast::<ImportError>(e)?.msg.get() {
        Some(message) if type_of(&message).is(&STR_TYPE) => str_of(&message),
        _ => exception_text(e, str_of),
    });
    methods0(ty, &[("__reduce__", import_reduce)]);
}
