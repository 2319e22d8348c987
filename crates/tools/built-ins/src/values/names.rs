//! Changing the names of a class or a function, which the chapters only read.

use crate::prelude::*;

/// These attributes can be replaced in a class, but never deleted.
fn new_value<'a>(
    class: &PyTypeObject,
    name: &str,
    value: Option<&'a PyObject>,
) -> PyResult<&'a PyObject> {
    must_be_mutable(class, name)?;
    let complaint =
        || format!("cannot delete '{name}' attribute of immutable type '{class}'");
    value.ok_or_else(|| PyErr::new(&TYPE_ERROR, complaint()))
}

fn new_text<'a>(
    class: &PyTypeObject,
    name: &str,
    value: Option<&'a PyObject>,
) -> PyResult<&'a PyUnicodeObject> {
    let value = new_value(class, name, value)?;
    let given = type_of(value);
    let complaint = format!("can only assign string to {class}.{name}, not '{given}'");
    downcast(value).ok_or_else(|| PyErr::new(&TYPE_ERROR, complaint))
}

/// Changes one of the attributes that a class keeps for itself.
pub fn store(obj: &PyObject, name: &str, value: Option<&PyObject>) -> PyResult<()> {
    let value = new_value(cast(obj)?, name, value)?;
    if name == "__module__" {
        set_own_attribute(cast(obj)?, intern("__firstlineno__"), None)?;
    }
    set_own_attribute(cast(obj)?, intern(name), Some(value)).map(drop)
}

fn rename(obj: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    set_name(cast(obj)?, new_text(cast(obj)?, "__name__", value)?)
}

fn requalify(obj: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    set_qualname(cast(obj)?, new_text(cast(obj)?, "__qualname__", value)?);
    Ok(())
}

/// Sets `__name__` or `__qualname__`, which must always be strings.
pub fn set_text(field: &Field, name: &str, value: Given) -> PyResult<()> {
    let Some(text) = value.filter(|value| as_str(value).is_some()) else {
        raise!(TYPE_ERROR, "{name} must be set to a string object");
    };
    field.set(text.new_ref());
    Ok(())
}

fn function_of(obj: &PyObject) -> PyResult<&PyFunctionObject> {
    cast(obj)
}

/// The very string that a class was given for its name, or for its qualified name.
fn held_name(
    obj: &PyObject,
    pick: fn(&PyHeapTypeObject) -> &Field<PyUnicodeObject>,
) -> PyResult {
    let class = cast::<PyTypeObject>(obj)?;
    Ok(as_heap_type(class)
        .map_or_else(|| string(name_of(class)), |heap| or_none(pick(heap))))
}

/// Gives one of chapter 6's getsets a setter that works.
fn make_writable(ty: &PyTypeObject, name: &'static str, set: Setter) {
    let rows = ty.tp_getset.get().expect("chapter 6 fills it");
    let row = rows.iter().find(|row| row.name == name).expect("chapter 6 defines it");
    getset(ty, name, row.get, set);
}

pub(crate) fn install() {
    getset(TYPE_TYPE, "__name__", |c| held_name(c, |heap| &heap.ht_name), rename);
    getset(
        TYPE_TYPE,
        "__qualname__",
        |c| held_name(c, |heap| &heap.ht_qualname),
        requalify,
    );
    make_writable(TYPE_TYPE, "__module__", |c, value| store(c, "__module__", value));
    make_writable(&FUNCTION_TYPE, "__name__", |f, value| {
        set_text(&function_of(f)?.func_name, "__name__", value)
    });
    make_writable(&FUNCTION_TYPE, "__qualname__", |f, value| {
        set_text(&function_of(f)?.func_qualname, "__qualname__", value)
    });
}
