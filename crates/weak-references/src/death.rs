//! What happens to the weak references when a count reaches zero.

use object_header::{Owned, PyObject, trace};
use type_object::{call, type_of};

use crate::{CALLBACK_FAILED, PyWeakReference, detach, hold, members};

/// Empties the list of `obj`, and returns those of its members that have a callback.
pub(crate) fn clear_list(obj: &PyObject) -> Vec<Owned<PyWeakReference>> {
    let mut to_tell = Vec::new();
    while let Some(weak) = members(obj).next() {
        trace!("Clear a weak reference to the `{}`.", type_of(obj));
        detach(weak);
        if weak.wr_callback.get().is_some() {
            to_tell.extend(hold(weak));
        }
    }
    to_tell
}

/// Calls a callback. It is given the weak reference, since the referent is past saving.
pub(crate) fn call_back(weak: &PyWeakReference, callback: &PyObject) {
    trace!("Call the callback of a weak reference.");
    if let Err(error) = call(callback, &[&weak.ob_base]) {
        CALLBACK_FAILED.get()(callback, error);
    }
}

/// `PyObject_ClearWeakRefs`: first clear them all, and only then run any Python.
pub(crate) fn clear_and_call_back(obj: &PyObject) {
    let mut calls = Vec::new();
    for weak in clear_list(obj) {
        if let Some(callback) = weak.wr_callback.take() {
            calls.push((callback, weak));
        }
    }
    for (callback, weak) in &calls {
        call_back(weak, callback);
    }
    // CPython keeps these in a tuple, which lets go of its last item first.
    calls.reverse();
}
