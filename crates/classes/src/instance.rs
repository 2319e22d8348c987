//! What a class adds to its instances, and how that is released.

use std::ptr::NonNull;

use object_header::{Field, Layout, Owned, PyObject};
use type_object::{PyResult, PyTypeObject, flags, type_of};

use crate::{Values, dict_field, instance_dict};

/// The built-in type whose struct an instance of `ty` begins with.
pub fn static_base(mut ty: &PyTypeObject) -> &PyTypeObject {
    while ty.has(flags::HEAPTYPE)
        && let Some(base) = ty.base()
    {
        ty = base;
    }
    ty
}

/// The fields that classes have added after that struct, one for each of `__slots__`.
/// Each class's own come before those of its base, which is how CPython visits them.
pub fn added_fields(obj: &PyObject) -> Vec<&Field> {
    let mut fields = Vec::new();
    for class in type_of(obj).base_chain().take_while(|ty| ty.has(flags::HEAPTYPE)) {
        let start = class.base().map_or(0, |base| base.tp_basicsize.get());
        let offsets = (start..class.tp_basicsize.get()).step_by(size_of::<Field>());
        // SAFETY: a class adds nothing to the basic size but `Field`s.
        fields.extend(offsets.map(|offset| unsafe { field_at(obj, offset as isize) }));
    }
    fields
}

/// The field that lies so many bytes after the start of an object.
///
/// # Safety
/// There must be such a field there.
pub unsafe fn field_at<T>(obj: &PyObject, offset: isize) -> &Field<T> {
    // SAFETY: the caller vouches for it.
    unsafe { &*obj.as_ptr().byte_offset(offset).cast() }
}

/// Lets go of everything that classes have added to `obj`.
pub fn clear_added(obj: &PyObject) {
    added_fields(obj).iter().for_each(|field| field.set(None));
    if type_of(obj).has(flags::MANAGED_DICT) {
        Values::of(obj).inspect(Values::abandon);
        dict_field(obj).inspect(|dict| dict.set(None));
    }
}

/// `obj.__class__ = new`. Hands over the object's reference to its old class.
///
/// # Safety
/// The two classes must lay their instances out alike. [`type_of`] lends a class without
/// counting, so the old one must be kept until every such loan has ended.
pub unsafe fn set_class(obj: &PyObject, new: &PyTypeObject) -> PyResult {
    // Its values can no longer be kept by the names of the old class.
    instance_dict(obj)?;
    let old = NonNull::new(type_of(obj).as_ptr()).expect("every object has a type");
    // SAFETY: the caller vouches for the layout, and the count moves with the pointer.
    unsafe {
        obj.ob_type.set(new.new_ref().into_raw().as_ptr().cast());
        Ok(Owned::from_raw(old))
    }
}

/// The `tp_dealloc` of every class: release what classes added, then let the built-in
/// underneath release the rest.
///
/// # Safety
/// Nothing may refer to `obj` any more.
pub unsafe fn subtype_dealloc(obj: *mut PyObject) {
    // SAFETY: the object is dead, and begins as an instance of the built-in does.
    unsafe {
        clear_added(&*obj);
        if let Some(dealloc) = static_base(type_of(&*obj)).tp_dealloc.get() {
            dealloc(obj);
        }
    }
}
