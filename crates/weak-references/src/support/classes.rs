//! The weak reference by which, in CPython, a base knows of its subclass.
//!
//! Our `tp_subclasses` holds plain pointers. So a class's plain weak reference is made when
//! it is first wanted, and from then on is kept as a base would keep it.

use std::{cell::RefCell, collections::BTreeMap};

use object_header::{Guarded, Layout, Owned, PyObject};
use type_object::{PyTypeObject, downcast};

use crate::PyWeakReference;

// SAFETY: a weak reference with no callback does not belong to a thread.
static KEPT: Guarded<RefCell<BTreeMap<usize, Owned<PyWeakReference>>>> =
    unsafe { Guarded::new(RefCell::new(BTreeMap::new())) };

pub(crate) fn keep_if_to_class(weak: &PyWeakReference, obj: &PyObject) {
    if downcast::<PyTypeObject>(obj).is_none_or(|class| class.base().is_none()) {
        return;
    }
    if obj.is_immortal() {
        weak.new_ref().immortalize();
    } else {
        let earlier = KEPT.borrow_mut().insert(obj.id(), weak.new_ref());
        drop(earlier);
    }
}

/// Hands over what was being kept for an object that is dying.
pub(crate) fn take_kept(obj: &PyObject) -> Option<Owned<PyWeakReference>> {
    downcast::<PyTypeObject>(obj).and_then(|_| KEPT.borrow_mut().remove(&obj.id()))
}
