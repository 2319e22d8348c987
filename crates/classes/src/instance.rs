//! What a class adds to its instances, and how that is released.

use std::slice;

use crate::instance_attributes::Split;
use crate::*;

/// The built-in type whose struct an instance of `ty` begins with.
#[inline]
pub fn static_base(mut ty: &PyTypeObject) -> &PyTypeObject {
    while ty.has(flags::HEAPTYPE)
        && let Some(base) = ty.base()
    {
        ty = base;
    }
    ty
}

/// The fields that classes have added after that struct, one for each of `__slots__`.
#[inline]
pub fn added_fields(obj: &PyObject) -> &[Field] {
    let ty = type_of(obj);
    let (start, end) = (static_base(ty).tp_basicsize.get(), ty.tp_basicsize.get());
    // SAFETY: a class adds nothing to the basic size but `Field`s.
    unsafe {
        slice::from_raw_parts(
            obj.as_ptr().byte_add(start).cast(),
            (end - start) / size_of::<Field>(),
        )
    }
}

/// Shows `each` those fields, in the order that CPython visits and clears them.
#[inline(always)]
pub fn each_added_field(obj: &PyObject, mut each: impl FnMut(&Field)) {
    let fields = added_fields(obj);
    if !fields.is_empty() {
        each_slot(type_of(obj), fields, &mut each);
    }
}

/// Lets go of everything that classes have added to `obj`.
#[inline(always)]
pub fn clear_added(obj: &PyObject) {
    each_added_field(obj, |field| field.set(None));
    clear_attributes(obj);
}

/// Lets go of the values and the dictionary that are kept in front of `obj`.
#[inline(always)]
pub fn clear_attributes(obj: &PyObject) {
    if let Some((split, dict)) = Split::of(obj).zip(dict_field(obj)) {
        split.values.set(None);
        dict.set(None);
    }
}

/// Each class's own fields come before those of its base.
#[inline(never)]
fn each_slot(ty: &PyTypeObject, mut fields: &[Field], each: &mut dyn FnMut(&Field)) {
    let start = static_base(ty).tp_basicsize.get();
    for base in ty.base_chain().skip(1) {
        let added = base.tp_basicsize.get().saturating_sub(start);
        let (inherited, own) = fields.split_at(added / size_of::<Field>());
        own.iter().for_each(&mut *each);
        fields = inherited;
    }
}

/// The `tp_dealloc` of every class: release what classes added, then let the built-in
/// underneath release the rest.
///
/// # Safety
/// Nothing may refer to `obj` any more.
#[inline(always)]
pub unsafe fn subtype_dealloc(obj: *mut PyObject) {
    // SAFETY: the object is dead, and begins as an instance of the built-in does.
    unsafe {
        let builtin = static_base(type_of(&*obj));
        clear_added(&*obj);
        if let Some(dealloc) = builtin.tp_dealloc.get() {
            dealloc(obj);
        }
    }
}
