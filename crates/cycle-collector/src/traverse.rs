//! What a type has to supply in order to take part.

use containers::{Items, PyDictObject, PyListObject, PyTupleObject};
use object_header::{Field, Layout, PyObject};
use type_object::{PyTypeObject, downcast, generic_dealloc, type_of};

use crate::{dispose, gc_alloc};

/// Is shown each reference that an object owns.
pub type Visit<'a> = &'a mut dyn FnMut(&PyObject);

/// `tp_traverse` and `tp_clear` for one struct.
///
/// # Safety
/// `traverse` must run no Python and make no object. It must visit a reference no more
/// than once, and only if the object owns it. To miss one is safe: it merely leaks.
pub unsafe trait Traverse: Layout {
    /// Visits each owned reference.
    fn traverse(&self, visit: Visit);

    /// Lets go of enough references to break any cycle. A type that cannot change need
    /// not, since every cycle has something in it that can.
    fn clear(&self) {}
}

/// `Py_VISIT`: visits a field, unless it is NULL.
pub fn visit_field<T>(field: &Field<T>, visit: Visit) {
    if let Some(referent) = field.get() {
        visit(referent.as_object());
    }
}

/// Fills in the collector's slots of a static type.
///
/// # Safety
/// `ty` must have been declared with `T` and with `HAVE_GC`.
pub unsafe fn make_collectable<T: Traverse>(ty: &PyTypeObject) {
    // SAFETY: each slot is given only instances of `ty`, which begin with a `T`.
    unsafe {
        ty.tp_traverse.set(Some(|obj, v| (*obj.as_ptr().cast::<T>()).traverse(v)));
        ty.tp_clear.set(|obj| downcast::<T>(obj).map_or((), T::clear));
        ty.tp_alloc.set(Some(gc_alloc));
        ty.tp_dealloc.set(Some(|obj| dispose(obj, generic_dealloc::<T>)));
    }
}

/// Calls the `tp_traverse` of `obj`'s type, if it has one.
///
/// # Safety
/// `visit` must run no Python, and must not change or keep what it is shown.
pub unsafe fn traverse(obj: &PyObject, visit: Visit) {
    if let Some(tp_traverse) = type_of(obj).tp_traverse.get() {
        // SAFETY: it is the object's own slot.
        unsafe { tp_traverse(obj, visit) }
    }
}

// SAFETY: a tuple owns each item.
unsafe impl Traverse for PyTupleObject {
    fn traverse(&self, visit: Visit) {
        self.items().iter().rev().for_each(|item| visit(item));
    }
}

// SAFETY: a list owns each item.
unsafe impl Traverse for PyListObject {
    fn traverse(&self, visit: Visit) {
        for item in (0..self.count()).rev().filter_map(|i| self.item(i)) {
            visit(&item);
        }
    }

    fn clear(&self) {
        self.replace(Vec::new());
    }
}

// SAFETY: a dictionary owns each key and each value.
unsafe impl Traverse for PyDictObject {
    fn traverse(&self, visit: Visit) {
        for entry in self.as_stored() {
            visit(&entry.value);
            visit(&entry.key);
        }
    }

    fn clear(&self) {
        PyDictObject::clear(self);
    }
}
