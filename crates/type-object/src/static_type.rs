//! Types that are written into the program.

use std::ffi::CStr;
use std::ops::Deref;
use std::{mem, ptr};

use crate::*;

/// A type object in a static.
#[repr(transparent)]
pub struct StaticType(Guarded<PyTypeObject>);

impl StaticType {
    /// Declares a type whose instances are laid out as `T`. Its slots start empty.
    ///
    /// # Safety
    /// The result must go straight into a static: references to a type count on it
    /// never moving and never being freed.
    pub const unsafe fn new<T: Layout>(name: &'static CStr) -> Self {
        // SAFETY: zero is an empty slot, and sizes and destructor all come from `T`.
        unsafe {
            let mut ty: PyTypeObject = mem::zeroed();
            ty.head = TypeHead::new(name, size_of::<T>(), generic_dealloc::<T>);
            ty.head.tp_itemsize.set(T::ITEM_SIZE);
            ty.tp_flags.set(flags::IMMUTABLETYPE);
            Self(Guarded::new(ty))
        }
    }

    /// Declares a type that adds no fields to `base`.
    ///
    /// # Safety
    /// As for [`StaticType::new`].
    pub const unsafe fn subtype(
        name: &'static CStr,
        base: &'static StaticType,
    ) -> Self {
        // SAFETY: readying fills in the size and destructor from the base.
        unsafe {
            let new = Self::new::<PyBaseObject>(name);
            new.unshared().tp_base.set(base.address().cast());
            new.unshared().head.tp_basicsize.set(0);
            new.unshared().head.tp_dealloc.set(None);
            new
        }
    }

    /// Adds any of `BASETYPE`, `HAVE_GC` and `UNICODE_SUBCLASS` to a declaration.
    pub const fn with_flags(self, wanted: usize) -> Self {
        let allowed = flags::BASETYPE | flags::HAVE_GC | flags::UNICODE_SUBCLASS;
        assert!(wanted & !allowed == 0, "that flag is not the declaration's to choose");
        // SAFETY: we own the type, so it has no instances yet.
        unsafe { self.unshared().add_flags(wanted) };
        self
    }

    /// Has dead instances go straight to their free list.
    ///
    /// # Safety
    /// The type must be `T`'s, and must lack `HAVE_GC`.
    pub const unsafe fn recycling<T: Layout>(self) -> Self {
        // SAFETY: we own the type, and the caller vouches for the destructor.
        unsafe { self.unshared().head.tp_dealloc.set(Some(recycling_dealloc::<T, 0>)) };
        self
    }

    /// Gives the declaration a docstring.
    pub const fn with_doc(self, doc: &'static CStr) -> Self {
        // SAFETY: we own the type, and the text lasts as long as the program.
        unsafe { self.unshared().tp_doc.set(doc.as_ptr()) };
        self
    }

    /// The type's address, which is known before the program starts.
    pub const fn address(&'static self) -> *const TypeHead {
        ptr::from_ref(self).cast()
    }

    /// Skips the GIL, for a declaration that no other thread can have seen yet.
    const unsafe fn unshared(&self) -> &PyTypeObject {
        // SAFETY: both wrappers are transparent.
        unsafe { &*ptr::from_ref(self).cast() }
    }
}

impl Deref for StaticType {
    type Target = PyTypeObject;

    #[inline]
    #[track_caller]
    fn deref(&self) -> &PyTypeObject {
        &self.0
    }
}
