//! `__annotations__`, which is worked out when it is first read, and then remembered.

use super::function::closure;
use crate::prelude::*;

fn evaluate(annotate: Option<Owned>) -> PyResult {
    let Some(annotate) = annotate.filter(|annotate| !annotate.is(&NONE)) else {
        return dict(&[]);
    };
    let found = call(&annotate, &[&int(1)])?;
    if downcast::<PyDictObject>(&found).is_none() {
        raise!(
            TYPE_ERROR,
            "__annotate__ returned non-dict of type '{}'",
            type_of(&found)
        );
    }
    Ok(found)
}

/// The first of these that is in a class's own dictionary.
fn either(class: &PyTypeObject, names: [&str; 2]) -> PyResult<Option<Owned>> {
    Ok(own_attribute(class, intern(names[0]))?
        .or(own_attribute(class, intern(names[1]))?))
}

fn of_class(class: &PyObject) -> PyResult {
    let class = cast::<PyTypeObject>(class)?;
    if !class.has(flags::HEAPTYPE) {
        raise!(
            ATTRIBUTE_ERROR,
            "type object '{class}' has no attribute '__annotations__'"
        );
    } else if let Some(known) =
        either(class, ["__annotations__", "__annotations_cache__"])?
    {
        return bind(&known, None, class);
    }
    let annotate = either(class, ["__annotate__", "__annotate_func__"])?;
    set_default_attribute(
        class,
        intern("__annotate_func__"),
        annotate.as_deref().unwrap_or(&NONE),
    )?;
    let found = evaluate(annotate)?;
    set_own_attribute(class, intern("__annotations_cache__"), Some(&found))?;
    Ok(found)
}

fn of_function(function: &PyObject) -> PyResult {
    let closure = closure(function)?;
    if closure.annotations.get().is_none() {
        closure.annotations.set(evaluate(closure.annotate.get())?);
    }
    filled(&closure.annotations)
}

fn set_on_function(function: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    let (closure, value) = (closure(function)?, unless_none(value));
    if value.is_some_and(|value| downcast::<PyDictObject>(value).is_none()) {
        raise!(TYPE_ERROR, "__annotations__ must be set to a dict object");
    }
    closure.annotations.set(value.map(PyObject::new_ref));
    closure.annotate.set(None);
    Ok(())
}

pub fn install() {
    getset(TYPE_TYPE, "__annotations__", of_class, |_, _| {
        unsupported!("replacing a class's __annotations__")
    });
    getset(
        &FUNCTION_TYPE,
        "__type_params__",
        |_| Ok(tuple([])),
        |_, value| match value.and_then(downcast_exact::<PyTupleObject>) {
            Some(parameters) if parameters.items().is_empty() => Ok(()),
            _ => unsupported!("type parameters"),
        },
    );
    getset(&FUNCTION_TYPE, "__annotations__", of_function, set_on_function);
}
