//! A class's three names, and how classes and their instances print.

use std::ffi::CString;

use crate::*;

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

fn printed_name(ty: &PyTypeObject) -> PyResult<String> {
    Ok(match module_of(ty)?.as_deref().and_then(as_str) {
        Some(module) if module != "builtins" => format!("{module}.{}", qualname_of(ty)),
        _ => ty.name(),
    })
}

pub(crate) fn install_names() {
    TYPE_TYPE
        .tp_repr
        .set(|class| Ok(format!("<class '{}'>", printed_name(cast(class)?)?)));
    OBJECT_TYPE.tp_repr.set(|obj| Ok(describe_at(printed_name(type_of(obj))?, obj)));
}
