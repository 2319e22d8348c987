//! Where objects come from and where they go.

use std::alloc;
use std::ptr::{self, NonNull};

use crate::support::{exposed, note_birth, note_death};
use crate::{BareType, Layout, Owned, PyObject, TYPE_TYPE, TypeHead, decref, trace};

/// How much memory an object takes.
#[derive(Clone, Copy)]
pub struct Room {
    /// The bytes in front of the header. There are none until chapter 2.
    pub before: usize,
    /// The bytes from the header on.
    pub size: usize,
}

impl Room {
    /// The request to make of Rust's allocator, unless it is too large to be made.
    fn request(self) -> Option<alloc::Layout> {
        alloc::Layout::from_size_align(self.before.checked_add(self.size)?, 8).ok()
    }
}

/// Makes a zeroed instance of `ty`. Answers `None` if there is not that much memory.
///
/// # Safety
/// There must be room for an instance, and the type's destructor must give the same
/// room to [`free`]. The caller must fill in any items before anyone else looks.
#[inline(always)]
pub unsafe fn allocate(ty: &TypeHead, room: Room) -> Option<Owned> {
    // SAFETY: the block has room for a header.
    unsafe {
        let block = NonNull::new(exposed(alloc::alloc_zeroed(room.request()?)))?;
        let obj = block.add(room.before).cast::<PyObject>();
        obj.as_ref().ob_refcnt.set(1);
        obj.as_ref().ob_type.set(ty.as_ptr().cast());
        ty.incref();
        note_birth(obj.as_ref());
        Some(Owned::from_raw(obj))
    }
}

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
    assert!(ptr::addr_eq(ty, T::TYPE), "that is not the struct of a '{}'", **ty);
    assert!(!ty.is(&TYPE_TYPE), "cannot make a type this way");
    // SAFETY: the type is `T`'s, and an object with no items needs none filled in.
    unsafe { allocate(ty, ty.room_for(0)).expect("out of memory").cast() }
}

/// The usual `tp_dealloc`: let go of whatever the fields own, then free the memory.
///
/// # Safety
/// `obj` must be a `T` that nothing refers to any more.
pub unsafe fn dealloc<T: Layout>(obj: *mut PyObject) {
    // SAFETY: nobody else can see the object.
    unsafe {
        let room = (*obj).type_head().room_for((*obj.cast::<T>()).item_count());
        ptr::drop_in_place(obj.cast::<T>());
        free(obj, room);
    }
}

/// Gives an object's memory back.
///
/// # Safety
/// `obj` must be dead, and must have come from [`allocate`] with the same room.
#[inline(always)]
pub unsafe fn free(obj: *mut PyObject, room: Room) {
    // SAFETY: `allocate` asked for this block, and counted this type.
    unsafe {
        trace!("The memory of the `{}` is freed.", (*obj).type_head());
        note_death(&*obj);
        let ty = (*obj).type_head().as_ptr();
        let request = room.request().expect("it was granted once");
        alloc::dealloc(obj.cast::<u8>().sub(room.before), request);
        decref(ty);
    }
}
