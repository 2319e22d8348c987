//! Where objects come from and where they go.

use std::ptr;

use crate::{BareType, Layout, Owned, PyObject, PyVarObject, TYPE_TYPE, TypeHead};
use crate::{decref, give_back, live, take_block, trace};

/// Makes an instance of `ty` with every field zero.
///
/// ```
/// use object_header::{toys::*, *};
///
/// run(|| {
///     let int = new_object::<PyIntObject>(&INT_TYPE);
///     assert_eq!((int.ob_base.ob_refcnt.get(), int.ob_ival.get()), (1, 0));
/// });
/// ```
///
/// # Panics
/// If `ty` is not `T`'s type or is `type` itself, or if memory has run out.
pub fn new_object<T: Layout>(ty: &BareType) -> Owned<T> {
    assert!(
        ptr::addr_eq(ty, T::TYPE) && !ty.is(&TYPE_TYPE),
        "cannot make that '{}'",
        **ty
    );
    // SAFETY: the type is `T`'s, and an object with no items needs none filled in.
    unsafe { allocate(ty, 0, 0).expect("out of memory").cast() }
}

/// Makes a zeroed instance of `ty` with room for `nitems` items after it and `presize`
/// bytes before it. Answers `None` if there is not that much memory.
///
/// # Safety
/// `presize` must be what the type's destructor will pass to [`free`]. The caller must
/// fill in the items, and leave the object's `item_count` equal to `nitems`.
#[inline(always)]
pub unsafe fn allocate(ty: &TypeHead, nitems: usize, presize: usize) -> Option<Owned> {
    // SAFETY: there is room for `ob_size` if there are items.
    unsafe {
        let obj = allocate_sized(ty, ty.instance_size(nitems)?, presize)?;
        if nitems > 0 {
            (*obj.as_ptr().cast::<PyVarObject>()).ob_size.set(nitems as isize);
        }
        Some(obj)
    }
}

/// The same, for a caller that knows how many bytes the instance takes.
///
/// # Safety
/// That must be enough for the instance, and the type's destructor must pass the same
/// numbers to [`free_sized`].
#[inline(always)]
pub unsafe fn allocate_sized(
    ty: &TypeHead,
    size: usize,
    presize: usize,
) -> Option<Owned> {
    let block = take_block(size.checked_add(presize)?)?;
    // SAFETY: the block has room for the header.
    unsafe {
        let obj = block.add(presize).cast::<PyObject>();
        obj.as_ref().ob_refcnt.set(1);
        obj.as_ref().ob_type.set(ty);
        ty.incref();
        live::note_birth(obj.as_ref());
        Some(Owned::from_raw(obj))
    }
}

/// The usual `tp_dealloc`: let go of whatever the fields own, then free the memory.
///
/// # Safety
/// `obj` must be a `T` that nothing refers to any more.
pub unsafe fn dealloc<T: Layout>(obj: *mut PyObject) {
    // SAFETY: nobody else can see the object.
    unsafe {
        let nitems = (*obj.cast::<T>()).item_count();
        ptr::drop_in_place(obj.cast::<T>());
        free(obj, nitems, 0);
    }
}

/// Gives an object's memory back.
///
/// # Safety
/// `obj` must be dead, and must have come from [`allocate`] with the same numbers.
#[inline(always)]
pub unsafe fn free(obj: *mut PyObject, nitems: usize, presize: usize) {
    // SAFETY: `allocate` worked out the same size.
    unsafe {
        let size = (*obj).type_head().instance_size(nitems).unwrap_unchecked();
        free_sized(obj, size, presize);
    }
}

/// The same, for a caller that knows how many bytes the instance takes.
///
/// # Safety
/// `obj` must be dead, and must have been allocated with these numbers.
#[inline(always)]
pub unsafe fn free_sized(obj: *mut PyObject, size: usize, presize: usize) {
    // SAFETY: this is the block that `allocate_sized` took.
    unsafe {
        trace!("The memory of the `{}` is freed.", (*obj).type_head());
        live::note_death(&*obj);
        let ty = (*obj).type_head().as_ptr();
        give_back(obj.cast::<u8>().sub(presize), size + presize);
        decref(ty);
    }
}
