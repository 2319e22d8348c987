//! Where objects come from and where they go.

use std::alloc;
use std::ptr::{self, NonNull};

use crate::{BareType, Layout, Owned, PyObject, PyVarObject, TYPE_TYPE, TypeHead};
use crate::{decref, live, trace};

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
#[inline]
pub unsafe fn allocate(ty: &TypeHead, nitems: usize, presize: usize) -> Option<Owned> {
    let block = block_for(ty, nitems, presize)?;
    // SAFETY: the block has room for the header, and for `ob_size` if there are items.
    unsafe {
        let start = NonNull::new(alloc::alloc_zeroed(block))?;
        let obj = start.add(presize).cast::<PyObject>();
        obj.as_ref().ob_refcnt.set(1);
        obj.as_ref().ob_type.set(ty);
        ty.incref();
        if nitems > 0 {
            obj.cast::<PyVarObject>().as_ref().ob_size.set(nitems as isize);
        }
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
#[inline]
pub unsafe fn free(obj: *mut PyObject, nitems: usize, presize: usize) {
    // SAFETY: this is the block that `allocate` asked for.
    unsafe {
        let ty = (*obj).type_head();
        trace!("The memory of the `{ty}` is freed.");
        let block = block_for(ty, nitems, presize).unwrap_unchecked();
        let ty = ty.as_ptr();
        live::note_death(&*obj);
        alloc::dealloc(obj.cast::<u8>().sub(presize), block);
        decref(ty);
    }
}

#[inline]
fn block_for(ty: &TypeHead, nitems: usize, presize: usize) -> Option<alloc::Layout> {
    let size = ty.instance_size(nitems)?.checked_add(presize)?;
    alloc::Layout::from_size_align(size, 8).ok()
}
