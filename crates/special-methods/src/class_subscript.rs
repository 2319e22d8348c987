//! Square brackets after a class. This `get_item` takes the place of chapter 4's.

use crate::*;

/// `PyObject_GetItem`: `obj[key]`, where `obj` may be a class with `__class_getitem__`.
///
/// ```
/// use special_methods::*;
///
/// run(|| {
///     let hook = def("hook", ["cls", "key"], |[_, key]| Ok(key.new_ref()));
///     let class = new_class("Box", &[], &[("__class_getitem__", &hook)])?;
///     assert!(get_item(&class, &INT_TYPE)?.is(&INT_TYPE));
///     Ok(())
/// });
/// ```
#[inline(always)]
pub fn get_item(obj: &PyObject, key: &PyObject) -> PyResult {
    quick_item(obj, key).map_or_else(|| subscript(obj, key), Ok)
}

#[inline(never)]
fn subscript(obj: &PyObject, key: &PyObject) -> PyResult {
    if type_of(obj).has(flags::TYPE_SUBCLASS)
        && mapping_slot(obj, |mp| &mp.mp_subscript).is_none()
        && let Some(hook) = optional_attr(obj, "__class_getitem__")?
        && !hook.is(&NONE)
    {
        return call(&hook, &[key]);
    }
    property::get_item(obj, key)
}
