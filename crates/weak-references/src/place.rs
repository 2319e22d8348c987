//! Where an object keeps the start of its list, if it has anywhere.

use object_header::{Layout, PyObject, Trusted};
use type_object::{PyTypeObject, type_of};

use crate::PyWeakReference;

/// An uncounted pointer to a weak reference, or NULL at the end of a list.
pub type Link = Trusted<*const PyWeakReference>;

/// The word at which the list of weak references to `obj` starts.
pub fn list_head(obj: &PyObject) -> Option<&Link> {
    let offset = type_of(obj).tp_weaklistoffset.get();
    if offset == 0 {
        return None;
    }
    // SAFETY: the type says that there is such a word at this distance.
    Some(unsafe { &*obj.as_ptr().byte_offset(offset).cast() })
}

/// Makes each instance of a built-in type one word longer, for its list.
///
/// # Safety
/// The type must have been declared with `T`, and have no items, instances or readied
/// subtypes. Its `tp_dealloc` must clear the list, as a collectable type's does.
pub unsafe fn make_weakly_referable<T: Layout>(ty: &PyTypeObject) {
    // SAFETY: the word lies just after the struct, and `tp_alloc` will zero it.
    unsafe {
        ty.tp_weaklistoffset.set(size_of::<T>() as isize);
        ty.tp_basicsize.set(size_of::<T>() + size_of::<Link>());
    }
}
