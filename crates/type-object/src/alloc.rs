//! `tp_alloc`, `tp_dealloc` and `tp_free`: an instance's memory, by way of its type.

use std::ptr;

use object_header::{Layout, Owned, PyObject, Room, allocate, free, trace};

use crate::support::{SYSTEM_ERROR, TYPE_ERROR, no_memory};
use crate::{Args, PyBaseObject, PyResult, PyTypeObject, flags, raise, type_of};

/// How many bytes an instance of `ty` keeps in front of its header.
pub fn presize(ty: &PyTypeObject) -> usize {
    let two_words = 2 * size_of::<usize>();
    let for_collector = ty.has(flags::HAVE_GC);
    let for_dict = ty.has(flags::MANAGED_DICT | flags::MANAGED_WEAKREF);
    two_words * (usize::from(for_collector) + usize::from(for_dict))
}

/// `PyType_GenericAlloc`: the `tp_alloc` that nearly every type inherits.
///
/// # Safety
/// `ty` must have its sizes, and the caller must fill in the items and their count.
pub unsafe fn generic_alloc(ty: &PyTypeObject, nitems: usize) -> PyResult {
    trace!("Allocate a `{ty}`, zeroed, with a count of one.");
    let room = Room { before: presize(ty), ..ty.room_for(nitems) };
    // SAFETY: `generic_free` works out the same room.
    unsafe { allocate(ty, room) }.ok_or_else(no_memory)
}

/// The `tp_free` that goes with it.
///
/// # Safety
/// `obj` must be dead, and must have been allocated with `nitems` items.
pub unsafe fn generic_free(obj: *mut PyObject, nitems: usize) {
    // SAFETY: the caller vouches for the object.
    unsafe {
        let ty = type_of(&*obj);
        free(obj, Room { before: presize(ty), ..ty.room_for(nitems) });
    }
}

/// A `tp_dealloc` that lets go of a `T`'s fields and leaves the memory to `tp_free`.
///
/// # Safety
/// `obj` must begin with a `T`, and nothing may refer to it any more.
pub unsafe fn generic_dealloc<T: Layout>(obj: *mut PyObject) {
    // SAFETY: nobody else can see the object.
    unsafe {
        let nitems = (*obj.cast::<T>()).item_count();
        let tp_free = type_of(&*obj).tp_free.get().unwrap_or(generic_free);
        ptr::drop_in_place(obj.cast::<T>());
        tp_free(obj, nitems);
    }
}

/// Makes an instance of `ty`, with every field zero, and views it as a `T`.
///
/// ```
/// use type_object::*;
///
/// run(|| {
///     let obj = new_instance::<PyBaseObject>(&OBJECT_TYPE)?;
///     assert_eq!(obj.ob_base.ob_refcnt.get(), 1);
///     Ok(())
/// });
/// ```
pub fn new_instance<T: Layout>(ty: &PyTypeObject) -> PyResult<Owned<T>> {
    if ty.is_laid_out_as::<PyTypeObject>() {
        raise!(TYPE_ERROR, "object.__new__({ty}) is not safe, use type.__new__()");
    }
    // SAFETY: there are no items to fill in.
    unsafe { new_var_instance(ty, 0) }
}

/// The same, with room for `nitems` trailing items.
///
/// # Safety
/// The caller must fill in the items and their count before anyone else looks. If the
/// instance is a type, the caller must give it a name.
pub unsafe fn new_var_instance<T: Layout>(
    ty: &PyTypeObject,
    nitems: usize,
) -> PyResult<Owned<T>> {
    let Some(tp_alloc) = ty.tp_alloc.get() else {
        raise!(SYSTEM_ERROR, "type '{ty}' has not been readied");
    };
    if ty.has(flags::HEAPTYPE) && !ty.has(flags::READY) {
        raise!(TYPE_ERROR, "cannot create '{ty}' instances");
    }
    if !ty.is_laid_out_as::<T>() {
        raise!(TYPE_ERROR, "'{ty}' objects do not have the layout that was asked for");
    }
    // SAFETY: a type has its sizes before it has `tp_alloc`, and the layout is `T`'s.
    unsafe { Ok(tp_alloc(ty, nitems)?.cast()) }
}

/// `PyType_GenericNew`: a `tp_new` that leaves the arguments to `tp_init`.
pub fn generic_new(ty: &PyTypeObject, _args: Args) -> PyResult {
    Ok(new_instance::<PyBaseObject>(ty)?.into_object())
}
