//! `__annotations__`, which is worked out when it is first read, and then remembered.

use crate::prelude::*;

fn is_callable(obj: &PyObject) -> bool {
    type_of(obj).tp_call.get().is_some()
}

fn evaluate(annotate: Option<Owned>) -> PyResult {
    let Some(annotate) = annotate.filter(|annotate| is_callable(annotate)) else {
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

fn checked_annotate(
    value: Given<'_>,
    undeletable: impl FnOnce() -> String,
) -> PyResult<&PyObject> {
    match value {
        Some(value) if value.is(&NONE) || is_callable(value) => Ok(value),
        Some(_) => raise!(TYPE_ERROR, "__annotate__ must be callable or None"),
        None => raise!(TYPE_ERROR, "{}", undeletable()),
    }
}

fn heap_class<'a>(class: &'a PyObject, attribute: &str) -> PyResult<&'a PyTypeObject> {
    let class = cast::<PyTypeObject>(class)?;
    if !class.has(flags::HEAPTYPE) {
        raise!(ATTRIBUTE_ERROR, "type object '{class}' has no attribute '{attribute}'");
    }
    Ok(class)
}

/// The first of these that is in a class's own dictionary, as the class would read it.
fn either(class: &PyTypeObject, names: [&str; 2]) -> PyResult<Option<Owned>> {
    let found = own_attribute(class, intern(names[0]))?
        .or(own_attribute(class, intern(names[1]))?);
    found.map(|found| bind(&found, None, class)).transpose()
}

fn store(class: &PyTypeObject, name: &str, value: Given) -> PyResult<Option<Owned>> {
    set_own_attribute(class, intern(name), value)
}

fn class_annotate(class: &PyObject) -> PyResult {
    let class = heap_class(class, "__annotate__")?;
    match either(class, ["__annotate__", "__annotate_func__"])? {
        Some(annotate) => Ok(annotate),
        None => store(class, "__annotate_func__", Some(&NONE)).map(|_| none()),
    }
}

fn set_class_annotate(class: &PyObject, value: Given) -> PyResult<()> {
    let class = cast::<PyTypeObject>(class)?;
    must_be_mutable(class, "__annotate__")?;
    let value =
        checked_annotate(value, || "cannot delete __annotate__ attribute".into())?;
    store(class, "__annotate_func__", Some(value))?;
    if !value.is(&NONE) {
        store(class, "__annotations_cache__", None)?;
    }
    Ok(())
}

fn class_annotations(class: &PyObject) -> PyResult {
    let class = heap_class(class, "__annotations__")?;
    if let Some(known) = either(class, ["__annotations__", "__annotations_cache__"])? {
        return Ok(known);
    }
    let found = evaluate(Some(get_attr(class, "__annotate__")?))?;
    store(class, "__annotations_cache__", Some(&found)).map(|_| found)
}

fn set_class_annotations(class: &PyObject, value: Given) -> PyResult<()> {
    let class = cast::<PyTypeObject>(class)?;
    must_be_mutable(class, "__annotations__")?;
    let is_written = own_attribute(class, intern("__annotations__"))?.is_some();
    let place = if is_written { "__annotations__" } else { "__annotations_cache__" };
    if store(class, place, value)?.is_none() && value.is_none() {
        raise!(ATTRIBUTE_ERROR, "__annotations__");
    } else if is_written {
        store(class, "__annotations_cache__", None)?;
    }
    store(class, "__annotate_func__", None)?;
    store(class, "__annotate__", None).map(drop)
}

fn function_annotations(function: &PyObject) -> PyResult {
    let this = cast::<Function>(function)?;
    if this.func_annotations.get().is_none() {
        this.func_annotations.set(evaluate(this.func_annotate.get())?);
    }
    filled(&this.func_annotations)
}

fn set_function_annotations(function: &PyObject, value: Given) -> PyResult<()> {
    let (this, value) = (cast::<Function>(function)?, unless_none(value));
    if value.is_some_and(|value| downcast::<PyDictObject>(value).is_none()) {
        raise!(TYPE_ERROR, "__annotations__ must be set to a dict object");
    }
    this.func_annotations.set(value.map(PyObject::new_ref));
    this.func_annotate.set(None);
    Ok(())
}

fn set_function_annotate(function: &PyObject, value: Given) -> PyResult<()> {
    let this = cast::<Function>(function)?;
    let value = checked_annotate(value, || "__annotate__ cannot be deleted".into())?;
    this.func_annotate.set(value.new_ref());
    if !value.is(&NONE) {
        this.func_annotations.set(None);
    }
    Ok(())
}

fn class_type_params(class: &PyObject) -> PyResult {
    let own = own_attribute(cast(class)?, intern("__type_params__"))?;
    Ok(own.filter(|_| !class.is(TYPE_TYPE)).unwrap_or_else(|| tuple([])))
}

pub fn install() {
    getset(TYPE_TYPE, "__annotations__", class_annotations, set_class_annotations);
    getset(TYPE_TYPE, "__annotate__", class_annotate, set_class_annotate);
    getset(TYPE_TYPE, "__type_params__", class_type_params, |class, value| {
        built_ins::values::names::store(class, "__type_params__", value)
    });
    let ty = &FUNCTION_TYPE;
    getset(ty, "__annotations__", function_annotations, set_function_annotations);
    let annotate: UnaryFunc = |f| Ok(or_none(&cast::<Function>(f)?.func_annotate));
    getset(ty, "__annotate__", annotate, set_function_annotate);
}
