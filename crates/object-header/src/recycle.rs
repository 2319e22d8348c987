//! A short cut to and from the free lists, for an instance of a built-in type itself.
//!
//! The compiler knows the size of a `T`, and so which list it belongs to. Both
//! functions decline whenever there is more to do, and the caller then goes the long
//! way round.

use std::ptr;

use crate::free_list::reuse_block;
use crate::live::is_watched;
use crate::{Layout, Owned, PyObject, PyVarObject, give_back};

const fn size_with<T: Layout>(nitems: usize) -> usize {
    nitems.saturating_mul(T::ITEM_SIZE).saturating_add(size_of::<T>())
}

/// An instance of `T`'s own type, made in the memory of a dead object.
///
/// # Safety
/// As for [`allocate`](crate::allocate), except that the items are not even zeroed.
#[inline(always)]
pub unsafe fn recycled<T: Layout>(nitems: usize, presize: usize) -> Option<Owned<T>> {
    if is_watched() {
        return None;
    }
    let block = reuse_block(size_with::<T>(nitems).saturating_add(presize))?;
    // SAFETY: the block is large enough, and a static type does not count its
    // instances.
    unsafe {
        block.write_bytes(0, presize + size_of::<T>());
        let obj = block.add(presize).cast::<PyObject>();
        obj.as_ref().ob_refcnt.set(1);
        obj.as_ref().ob_type.set(T::TYPE);
        if T::ITEM_SIZE > 0 {
            obj.cast::<PyVarObject>().as_ref().ob_size.set(nitems as isize);
        }
        Some(Owned::from_raw(obj.cast()))
    }
}

/// Destroys `obj` if it is an instance of `T`'s own type, and says whether it did.
///
/// # Safety
/// `obj` must be dead, and `presize` must be what that type keeps before its header.
#[inline(always)]
pub unsafe fn recycle<T: Layout>(obj: *mut PyObject, presize: usize) -> bool {
    // SAFETY: the caller vouches for the object.
    unsafe {
        if !ptr::eq((*obj).ob_type.get(), T::TYPE) || is_watched() {
            return false;
        }
        let (block, nitems) =
            (obj.cast::<u8>().sub(presize), (*obj.cast::<T>()).item_count());
        ptr::drop_in_place(obj.cast::<T>());
        // Nearly every integer has one digit, so that case gets its list worked out
        // too.
        match nitems {
            1 => give_back(block, presize + size_with::<T>(1)),
            _ => give_back(block, presize + size_of::<T>() + nitems * T::ITEM_SIZE),
        }
    }
    true
}
