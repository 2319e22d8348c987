//! A class's three names and its docstring, and how it prints.

use std::ffi::{CStr, CString};

use containers::{PyUnicodeObject, as_str, intern, string};
use object_header::{Field, Layout, Owned, PyObject, none};
use type_object::{PyResult, PyTypeObject, VALUE_ERROR, flags, raise};

use crate::{PyHeapTypeObject, as_heap_type, own_attribute, set_default_attribute};
use crate::{SharedKeys, dict_field};

/// `ty.__name__`.
pub fn name_of(ty: &PyTypeObject) -> String {
    let own = as_heap_type(ty).and_then(|heap| heap.ht_name.get());
    own.map_or_else(|| split_tp_name(ty).1, |name| name.to_string())
}

/// `ty.__qualname__`.
pub fn qualname_of(ty: &PyTypeObject) -> String {
    let own = as_heap_type(ty).and_then(|heap| heap.ht_qualname.get());
    own.map_or_else(|| name_of(ty), |name| name.to_string())
}

/// `ty.__module__`, if it has one.
pub fn module_of(ty: &PyTypeObject) -> PyResult<Option<Owned>> {
    if ty.has(flags::HEAPTYPE) {
        return own_attribute(ty, intern("__module__"));
    }
    Ok(Some(string(split_tp_name(ty).0)))
}

/// A static type has only `tp_name`, with any module before the last dot.
fn split_tp_name(ty: &PyTypeObject) -> (String, String) {
    let full = ty.name();
    let (module, name) = full.rsplit_once('.').unwrap_or(("builtins", &full));
    (module.into(), name.into())
}

/// Renames a heap type. `tp_name` follows, for error messages to use.
pub fn set_name(class: &PyTypeObject, name: &PyUnicodeObject) -> PyResult<()> {
    let Ok(c_name) = CString::new(name.as_str()) else {
        raise!(VALUE_ERROR, "type name must not contain null characters");
    };
    if let Some(heap) = as_heap_type(class) {
        replace_tp_name(heap, Some(c_name));
        heap.ht_name.set(name.new_ref());
    }
    Ok(())
}

/// Changes a heap type's `__qualname__`.
pub fn set_qualname(class: &PyTypeObject, qualname: &PyUnicodeObject) {
    if let Some(heap) = as_heap_type(class) {
        heap.ht_qualname.set(qualname.new_ref());
    }
}

pub(crate) fn replace_tp_name(heap: &PyHeapTypeObject, name: Option<CString>) {
    let old = heap._ht_tpname.get();
    let new = name.map_or(std::ptr::null_mut(), CString::into_raw);
    // SAFETY: `_ht_tpname` owns the C string that `tp_name` points to.
    unsafe {
        heap._ht_tpname.set(new);
        heap.ht_type.tp_name.set(if new.is_null() { c"".as_ptr() } else { new });
        if !old.is_null() {
            drop(CString::from_raw(old));
        }
    }
}

pub(crate) fn printed_name(ty: &PyTypeObject) -> PyResult<String> {
    Ok(match module_of(ty)?.as_deref().and_then(as_str) {
        Some(module) if module != "builtins" => format!("{module}.{}", qualname_of(ty)),
        _ => ty.name(),
    })
}

/// A static type's `tp_doc`, or `None`.
pub fn static_docstring(ty: &PyTypeObject) -> Owned {
    // SAFETY: `tp_doc` is NULL or a C string.
    let doc = unsafe { ty.tp_doc.get().as_ref().map(|text| CStr::from_ptr(text)) };
    doc.map_or_else(none, |doc| string(doc.to_string_lossy()))
}

/// The readying step that stops a class from inheriting its base's `__doc__`.
pub(crate) fn add_docstring(ty: &PyTypeObject) -> PyResult<()> {
    set_default_attribute(ty, intern("__doc__"), &static_docstring(ty))
}

/// Whether an instance adds to these keys. It stops if it is given another class or dictionary.
pub(crate) fn still_shares(obj: &PyObject, keys: &SharedKeys) -> bool {
    let Some(dict) = dict_field(obj).and_then(Field::get) else { return true };
    let own = dict.ma_shared.take();
    dict.ma_shared.set(own.clone());
    own.is_some_and(|own| std::ptr::addr_eq(&*own, keys))
}
