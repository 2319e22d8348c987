//! `__text_signature__`, from which `inspect` learns the parameters of a built-in.

use crate::module::PyModuleObject;
use crate::prelude::*;
use crate::real_names::text_signatures;

/// The signature of what CPython calls `title`, which may be known to have none.
fn signature_of(title: &str) -> PyResult {
    let mut rests = text_signatures().filter_map(|entry| entry.strip_prefix(title));
    match rests.find(|rest| rest.is_empty() || rest.starts_with('(')) {
        Some("") => Ok(none()),
        Some(text) => Ok(string(text.replace("\\\\", "\n"))),
        None => unsupported!("{title}.__text_signature__"),
    }
}

/// A class's docstring may start with one, which ends in a line of two dashes.
fn of_class(class: &PyObject) -> PyResult {
    let class = cast::<PyTypeObject>(class)?;
    if !class.has(flags::HEAPTYPE) {
        return signature_of(&class.name());
    }
    let doc = own_attribute(class, intern("__doc__"))?;
    if doc.as_deref().and_then(as_str).is_some_and(|doc| doc.contains(")\n--\n\n")) {
        unsupported!("a signature in a class's docstring");
    }
    Ok(none())
}

fn of_method(method: &PyObject) -> PyResult {
    let common = &cast::<PyMethodDescrObject>(method)?.d_common;
    signature_of(&format!("{}.{}", common.owner(), common.name()))
}

fn of_function(function: &PyObject) -> PyResult {
    let function = cast::<PyCFunctionObject>(function)?;
    let (method, this) = (filled(&function.m_descr)?, filled(&function.m_self)?);
    match downcast::<PyModuleObject>(&this).and_then(|module| module.stands_for.get()) {
        Some(module) => signature_of(&format!("{module}.{}", method.d_common.name())),
        None if method.d_common.name() == "__new__" => signature_of("object.__new__"),
        None => of_method(method.as_object()),
    }
}

/// Every type's wrapper for one slot has the same signature.
fn of_wrapper(wrapper: &PyObject) -> PyResult {
    signature_of(&str_of(&*get_attr(wrapper, "__name__")?)?)
}

pub(crate) fn install() {
    let kinds: [(&PyTypeObject, UnaryFunc); 5] = [
        (TYPE_TYPE, of_class),
        (&METHOD_DESCRIPTOR_TYPE, of_method),
        (&BUILTIN_METHOD_TYPE, of_function),
        (&WRAPPER_DESCRIPTOR_TYPE, of_wrapper),
        (&METHOD_WRAPPER_TYPE, of_wrapper),
    ];
    for (ty, get) in kinds {
        getters(ty, &[("__text_signature__", get)]);
    }
}
