//! What a class adds to its instances, and how that is released.

use std::slice;

use crate::*;

/// The place where `obj` keeps its dictionary, if its type gives it one. A class keeps
/// its own to itself.
#[inline]
pub fn dict_field(obj: &PyObject) -> Option<&Field<PyDictObject>> {
    let ty = type_of(obj);
    let offset = match ty.tp_dictoffset.get() {
        _ if ty.has(flags::MANAGED_DICT) => -3 * size_of::<Field>() as isize,
        offset if offset > 0 && !ty.has(flags::TYPE_SUBCLASS) => offset,
        _ => return None,
    };
    // SAFETY: the type says that there is such a field at this distance.
    Some(unsafe { &*obj.as_ptr().byte_offset(offset).cast() })
}

/// `obj.__dict__`, which is made the first time that it is needed.
///
/// ```
/// use classes::*;
///
/// run(|| {
///     let dog = new_class("Dog", &[], &[])?;
///     assert!(instance_dict(&*call(&dog, &[])?)?.is_some());
///     assert!(instance_dict(&list([]))?.is_none());
///     Ok(())
/// });
/// ```
pub fn instance_dict(obj: &PyObject) -> PyResult<Option<Owned<PyDictObject>>> {
    let Some(field) = dict_field(obj) else { return Ok(None) };
    if field.get().is_none() {
        field.set(PyDictObject::new()?);
    }
    Ok(field.get())
}

/// The built-in type whose struct an instance of `ty` begins with.
pub fn static_base(ty: &PyTypeObject) -> &PyTypeObject {
    ty.base_chain().find(|base| !base.has(flags::HEAPTYPE)).unwrap_or(&OBJECT_TYPE)
}

/// The fields that classes have added after that struct, one for each of `__slots__`.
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

/// Lets go of everything that classes have added to `obj`.
pub fn clear_added(obj: &PyObject) {
    let mut fields = added_fields(obj);
    // Each class's own fields go before those of its base.
    for base in type_of(obj).base_chain().skip(1) {
        let added = base.tp_basicsize.get() - static_base(base).tp_basicsize.get();
        let (inherited, own) = fields.split_at(added / size_of::<Field>());
        own.iter().for_each(|field| field.set(None));
        fields = inherited;
    }
    if type_of(obj).has(flags::MANAGED_DICT)
        && let Some(dict) = dict_field(obj)
    {
        dict.set(None);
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
