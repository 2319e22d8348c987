//! The trimmings of a static type's declaration, and a short way to write one.

use std::ffi::CStr;
use std::ops::Deref;
use std::{fmt, ptr};

use object_header::TypeHead;

use crate::{PyTypeObject, StaticType, flags};

impl StaticType {
    /// Adds any of `BASETYPE`, `HAVE_GC` and `UNICODE_SUBCLASS` to a declaration.
    pub const fn with_flags(self, wanted: usize) -> Self {
        let allowed = flags::BASETYPE | flags::HAVE_GC | flags::UNICODE_SUBCLASS;
        assert!(wanted & !allowed == 0, "that flag is not the declaration's to choose");
        // SAFETY: we own the type, so it has no instances yet.
        unsafe { self.unshared().add_flags(wanted) };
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
    pub(crate) const unsafe fn unshared(&self) -> &PyTypeObject {
        // SAFETY: both wrappers are transparent.
        unsafe { &*ptr::from_ref(self).cast() }
    }
}

impl Deref for StaticType {
    type Target = PyTypeObject;

    #[track_caller]
    fn deref(&self) -> &PyTypeObject {
        &self.0
    }
}

impl Deref for PyTypeObject {
    type Target = TypeHead;

    fn deref(&self) -> &TypeHead {
        &self.head
    }
}

impl fmt::Display for PyTypeObject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.head.fmt(f)
    }
}

/// Declares a static type for each line, and ties a struct to it. By writing `unsafe`,
/// the caller makes the promises of [`Layout`](crate::Layout) for that struct.
#[macro_export]
macro_rules! static_types {
    ($(unsafe $static:ident: $struct:ty = $name:literal, $flags:expr;)+) => {$(
        #[doc = concat!("The type of a `", stringify!($struct), "`.")]
        pub static $static: $crate::StaticType =
            // SAFETY: it goes in a static.
            unsafe { $crate::StaticType::new::<$struct>($name) }.with_flags($flags);

        // SAFETY: the caller vouches for the struct.
        unsafe impl $crate::Layout for $struct {
            const TYPE: *const $crate::TypeHead = $static.address();
        }
    )+};
}
