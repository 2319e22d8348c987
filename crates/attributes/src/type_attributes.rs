//! The getsets that show a type object's fields to Python.

use crate::type_access::must_be_mutable;
use crate::*;

/// What CPython exposes as a read-only member, though the field is not a `Field`.
const fn fixed(name: &'static str, get: UnaryFunc) -> PyGetSetDef {
    writable(name, get, |_, _| raise!(ATTRIBUTE_ERROR, "readonly attribute"))
}

fn class(obj: &PyObject) -> PyResult<&PyTypeObject> {
    cast(obj)
}

#[rustfmt::skip]
static TYPE_GETSETS: &[PyGetSetDef] = &[
    writable("__name__", |c| Ok(string(name_of(class(c)?))), rename),
    writable("__qualname__", |c| Ok(string(qualname_of(class(c)?))), requalify),
    writable("__module__", get_module, |c, value| store(c, "__module__", value)),
    writable("__doc__", get_doc, |c, value| store(c, "__doc__", value)),
    writable("__bases__", |c| Ok(tuple_of_types(bases_of(class(c)?))), refuse),
    read_only("__mro__", |c| Ok(tuple_of_types(class(c)?.ancestors()))),
    fixed("__base__", get_base),
    fixed("__basicsize__", |c| Ok(int(class(c)?.tp_basicsize.get() as i64))),
    fixed("__itemsize__", |c| Ok(int(class(c)?.tp_itemsize.get() as i64))),
    read_only("__dict__", DICT_GETSET.get),
];

static TYPE_METHODS: &[PyMethodDef] =
    &[PyMethodDef { name: "__subclasses__", function: MethodFunc::NoArgs(subclasses) }];

static OBJECT_GETSETS: &[PyGetSetDef] =
    &[writable("__class__", |obj| Ok(type_of(obj).as_object().new_ref()), refuse)];

fn subclasses(obj: &PyObject) -> PyResult {
    call(&LIST_TYPE, &[&tuple_of_types(subclasses_of(class(obj)?))])
}

fn get_base(obj: &PyObject) -> PyResult {
    Ok(class(obj)?.base().map_or_else(none, |base| base.as_object().new_ref()))
}

fn get_module(obj: &PyObject) -> PyResult {
    module_of(class(obj)?)?.ok_or_else(|| PyErr::new(&ATTRIBUTE_ERROR, "__module__"))
}

fn get_doc(obj: &PyObject) -> PyResult {
    let class = class(obj)?;
    match own_attribute(class, intern("__doc__"))? {
        Some(doc) if class.has(flags::HEAPTYPE) => bind(&doc, None, class),
        _ => Ok(static_docstring(class)),
    }
}

fn refuse(_: &PyObject, _: Option<&PyObject>) -> PyResult<()> {
    raise!(UNSUPPORTED, "changing __class__ or __bases__")
}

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

fn store(obj: &PyObject, name: &str, value: Option<&PyObject>) -> PyResult<()> {
    let value = new_value(class(obj)?, name, value)?;
    if name == "__module__" {
        set_own_attribute(class(obj)?, intern("__firstlineno__"), None)?;
    }
    set_own_attribute(class(obj)?, intern(name), Some(value)).map(drop)
}

fn rename(obj: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    set_name(class(obj)?, new_text(class(obj)?, "__name__", value)?)
}

fn requalify(obj: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    set_qualname(class(obj)?, new_text(class(obj)?, "__qualname__", value)?);
    Ok(())
}

pub(crate) fn install_type_attributes() {
    TYPE_TYPE.tp_getset.set(&TYPE_GETSETS);
    TYPE_TYPE.tp_methods.set(&TYPE_METHODS);
    OBJECT_TYPE.tp_getset.set(&OBJECT_GETSETS);
}
