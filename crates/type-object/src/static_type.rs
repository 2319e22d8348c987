//! Types that are written into the program.

use std::ffi::CStr;
use std::mem;

use object_header::{Guarded, Layout, TypeHead};

use crate::{PyBaseObject, PyTypeObject, flags, generic_dealloc};

/// A type object in a static.
#[repr(transparent)]
pub struct StaticType(pub(crate) Guarded<PyTypeObject>);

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
            ty.head = TypeHead::new::<T>(name, generic_dealloc::<T>);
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
}
