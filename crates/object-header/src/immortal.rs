//! Objects that are never freed, and `None`, the first of them.

use crate::support::note_death;
use crate::{BareType, Guarded, Layout, Owned, PyObject, Trusted, TypeHead};

/// The count that an immortal object shows: 3 × 2³⁰.
pub const IMMORTAL_COUNT: u32 = 3 << 30;

/// The bit of `ob_flags` that says "immortal".
pub const IMMORTAL_FLAG: u16 = 1;

/// The bit of `ob_flags` that says "part of the program, never allocated".
pub const STATICALLY_ALLOCATED_FLAG: u16 = 4;

impl PyObject {
    /// `PyObject_HEAD_INIT`: the header of an object that is written into the program.
    ///
    /// # Safety
    /// The header must go at the start of a static that is a whole instance of `ty`.
    pub const unsafe fn immortal(ty: *const TypeHead) -> Self {
        // SAFETY: a static is never freed, and this count sees to it that we never try.
        unsafe {
            Self {
                ob_refcnt: Trusted::new(IMMORTAL_COUNT),
                ob_overflow: Trusted::new(0),
                ob_flags: Trusted::new(IMMORTAL_FLAG | STATICALLY_ALLOCATED_FLAG),
                ob_type: Trusted::new(ty),
            }
        }
    }
}

impl<T> Owned<T> {
    /// Keeps an allocated object for the rest of the program.
    pub fn immortalize(self) -> &'static T {
        let obj = self.as_object();
        note_death(obj);
        // SAFETY: with this count the object is never freed.
        unsafe {
            obj.ob_refcnt.set(IMMORTAL_COUNT);
            obj.ob_flags.set(obj.ob_flags.get() | IMMORTAL_FLAG);
            self.into_raw().as_ref()
        }
    }
}

/// `None` has a header and nothing else.
#[repr(C)]
struct NoneObject {
    ob_base: PyObject,
}

/// `type(None)`.
// SAFETY: it goes in a static.
pub static NONE_TYPE: BareType = unsafe { BareType::new::<NoneObject>(c"NoneType") };

// SAFETY: it is only a header.
unsafe impl Layout for NoneObject {
    const TYPE: *const TypeHead = NONE_TYPE.address();
}

/// Python's `None`.
// SAFETY: a header is a whole `NoneObject`.
pub static NONE: Guarded<PyObject> =
    unsafe { Guarded::new(PyObject::immortal(NONE_TYPE.address())) };

/// An owned reference to `None`, for a function to return.
///
/// ```
/// use object_header::{toys::*, *};
///
/// run(|| assert!(none().is(&NONE) && none().is_immortal()));
/// ```
pub fn none() -> Owned {
    NONE.new_ref()
}
