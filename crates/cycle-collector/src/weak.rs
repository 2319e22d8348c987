//! The place where weak references will join in. Until they do, there are none.

use object_header::{Hook, PyObject};
use type_object::type_of;

/// Is given objects that are about to die, each of which has weak references to it.
pub static CLEAR_WEAK_REFERENCES: Hook<unsafe fn(&[*mut PyObject])> = Hook::new(|_| ());

/// Whether `obj` has a place for a list of weak references, and something is in it.
pub(crate) fn is_weakly_held(obj: &PyObject) -> bool {
    let offset = type_of(obj).tp_weaklistoffset.get();
    // SAFETY: the type says that there is a word at this distance.
    offset != 0 && unsafe { *obj.as_ptr().byte_offset(offset).cast::<usize>() } != 0
}

/// # Safety
/// Nothing but garbage may refer to these objects, and none may have been freed.
pub(crate) unsafe fn clear_weak_references(dying: &[*mut PyObject]) {
    // SAFETY: the caller vouches for them.
    unsafe {
        let held = dying.iter().copied().filter(|&obj| is_weakly_held(&*obj));
        let held = Vec::from_iter(held);
        if !held.is_empty() {
            CLEAR_WEAK_REFERENCES.get()(&held);
        }
    }
}
