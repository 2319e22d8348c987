//! What happens to the weak references when the collector finds garbage.

use object_header::{Owned, PyObject};

use crate::{PyWeakReference, as_weak_reference, call_back, clear_list, detach};

/// Clears every weak reference that is garbage or leads to garbage. Returns those with a
/// callback that are not garbage themselves.
pub(crate) fn clear_garbage(garbage: &[&PyObject]) -> Vec<Owned<PyWeakReference>> {
    for obj in garbage {
        if let Some(weak) = as_weak_reference(obj) {
            detach(weak);
        }
    }
    let mut to_tell = Vec::new();
    for obj in garbage {
        to_tell.extend(clear_list(obj));
    }
    to_tell
}

/// Calls their callbacks, and counts the weak references that then die.
pub(crate) fn tell_survivors(to_tell: Vec<Owned<PyWeakReference>>) -> usize {
    let mut freed = 0;
    for weak in to_tell {
        if let Some(callback) = weak.wr_callback.get() {
            call_back(&weak, &callback);
        }
        if weak.ob_base.ob_refcnt.get() == 1 {
            freed += 1;
        }
    }
    freed
}
