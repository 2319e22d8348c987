//! The place where weak references will join in. Until they do, there are none.

use object_header::{Guarded, PyObject, Trusted};
use type_object::type_of;

/// How far some objects have got with dying.
#[derive(Clone, Copy, PartialEq)]
pub enum Death {
    /// The count is zero, and the finalizer has not saved it.
    ByCount,
    /// The collector has found them, and has not yet called their finalizers.
    Unreachable,
    /// It has called them, and they are garbage still.
    Finalized,
}

/// Clears the weak references to some objects, and says how many objects that freed.
pub type Clearer = unsafe fn(&[*mut PyObject], Death) -> usize;

/// What to call. It must leave no weak reference pointing to any of the objects.
// SAFETY: a function belongs to no thread, and so far there is nothing to clear.
pub static CLEAR_WEAK_REFERENCES: Guarded<Trusted<Clearer>> =
    unsafe { Guarded::new(Trusted::new(|_, _| 0)) };

/// Whether `obj` has a place for a list of weak references, and something is in it.
#[inline]
pub fn is_weakly_held(obj: &PyObject) -> bool {
    let offset = type_of(obj).tp_weaklistoffset.get();
    // SAFETY: the type says that there is a word at this distance.
    offset != 0 && unsafe { *obj.as_ptr().byte_offset(offset).cast::<usize>() } != 0
}
