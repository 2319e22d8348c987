//! Suites: tables of slots that hang off a type. Chapters 3 and 4 define the three.

use std::ffi::c_void;
use std::{mem, ptr, slice};

use object_header::Trusted;

use crate::{PyResult, PyTypeObject, Slot};

/// A struct that one of the `tp_as_` fields points to.
///
/// # Safety
/// It must be `#[repr(C)]`, hold only slots, and be the one struct for that field.
pub unsafe trait Suite: Sized + 'static {
    /// The field.
    fn pointer(ty: &PyTypeObject) -> &Trusted<*const c_void>;

    /// The type's suite, if it has one.
    fn of(ty: &PyTypeObject) -> Option<&Self> {
        // SAFETY: the field is NULL or a `Self` that lasts as long as the type.
        unsafe { Self::pointer(ty).get().cast::<Self>().as_ref() }
    }

    /// The type's suite. One with every slot empty is added if it has none.
    fn add_to(ty: &PyTypeObject) -> &Self {
        // SAFETY: zero is an empty slot, and a leaked box lasts for ever.
        Self::of(ty).unwrap_or_else(|| unsafe {
            let suite: &Self = Box::leak(Box::new(mem::zeroed()));
            Self::pointer(ty).set(ptr::from_ref(suite).cast());
            suite
        })
    }
}

/// The readying step that fills a suite's empty slots from the type's ancestors.
pub fn inherit_suite<S: Suite>(ty: &PyTypeObject) -> PyResult<()> {
    for ancestor in &ty.ancestors()[1..] {
        let Some(theirs) = S::of(ancestor).map(as_slots) else { continue };
        let their_bases = ancestor.base().and_then(S::of).map(as_slots);
        for (i, slot) in as_slots(S::add_to(ty)).iter().enumerate() {
            slot.inherit(&theirs[i], their_bases.map(|slots| &slots[i]));
        }
    }
    Ok(())
}

/// Copying a slot does not need to know its signature.
fn as_slots<S: Suite>(suite: &S) -> &[Slot<fn()>] {
    let count = size_of::<S>() / size_of::<Slot<fn()>>();
    // SAFETY: a suite is nothing but slots.
    unsafe { slice::from_raw_parts(ptr::from_ref(suite).cast(), count) }
}
