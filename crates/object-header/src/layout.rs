//! Casting between `PyObject` and the structs that begin with one.

use std::ptr;

use crate::{Owned, PyObject, TypeHead};

/// Ties a struct to the type whose instances it describes.
///
/// # Safety
/// The struct must be `#[repr(C)]`, begin with a header, need no more than 8-byte
/// alignment, and be valid when every byte after the header is zero. Every instance of
/// `TYPE`, or of a subtype, must begin with this struct. If it has a `Drop`, that must
/// leave the header alone, and make no reference to the dying object.
pub unsafe trait Layout: Sized {
    /// The static type that was declared with this struct.
    const TYPE: *const TypeHead;

    /// The bytes in each item that trails the struct.
    const ITEM_SIZE: usize = 0;

    /// How many trailing items this object was allocated with.
    fn item_count(&self) -> usize {
        0
    }

    /// Forgets what kind of object this is. Always safe: the header comes first.
    fn as_object(&self) -> &PyObject {
        // SAFETY: the struct begins with a header.
        unsafe { &*ptr::from_ref(self).cast() }
    }

    /// Makes an owned reference that remembers what kind of object this is.
    fn new_ref(&self) -> Owned<Self> {
        // SAFETY: it is the same object.
        unsafe { self.as_object().new_ref().cast() }
    }
}

/// Views `obj` as a `T`, if its type is exactly `T`'s.
///
/// ```
/// use object_header::{toys::*, *};
///
/// run(|| {
///     assert!(downcast_exact::<PyIntObject>(&new_int(7)).is_some());
///     assert!(downcast_exact::<PyIntObject>(&NONE).is_none());
/// });
/// ```
pub fn downcast_exact<T: Layout>(obj: &PyObject) -> Option<&T> {
    if !ptr::eq(obj.ob_type.get(), T::TYPE) {
        return None;
    }
    // SAFETY: the type says that a whole `T` lies at this address.
    Some(unsafe { &*obj.as_ptr().cast() })
}

/// Where the items that trail a `T` begin.
pub fn first_item<T: Layout, Item>(obj: &T) -> *mut Item {
    obj.as_object().as_ptr().wrapping_byte_add(size_of::<T>()).cast()
}
