//! The end of a class. Its own MRO refers to it, so counting alone never frees one.

use std::ptr::{self, NonNull};

use object_header::{Owned, PyObject, Trusted, decref};
use type_object::{OBJECT_TYPE, PyTypeObject, flags, generic_free, type_of};

use crate::support::replace_tp_name;
use crate::{PyHeapTypeObject, descendants_of, dict_of, leave_bases};
use crate::{subclass_table, type_modified};

/// Stores NULL in one of a type's owning pointers, and lets go of what was there.
///
/// # Safety
/// The field must own its reference, and the type must be able to do without it.
unsafe fn release(field: &Trusted<*mut PyObject>) {
    let old = NonNull::new(field.get());
    // SAFETY: the caller vouches for the field.
    unsafe {
        field.set(ptr::null_mut());
        drop(old.map(|old| Owned::from_raw(old)));
    }
}

/// `type_clear`: breaks the cycles through a class by emptying it. Leaves built-ins be.
pub fn clear_class(class: &PyTypeObject) {
    if class.has(flags::HEAPTYPE) {
        type_modified(class);
        dict_of(class).inspect(|dict| dict.clear());
        // SAFETY: without an MRO, a type falls back on its chain of bases.
        unsafe { release(&class.tp_mro) };
        type_modified(class);
    }
}

/// When a program ends, clears every class, so that all that leaks is a real leak.
pub(crate) fn clear_all_classes() {
    // Subclasses go first, so that no class takes a long chain of bases with it.
    for class in descendants_of(&OBJECT_TYPE).into_iter().rev() {
        clear_class(&class);
    }
}

/// The `tp_dealloc` of `type`.
///
/// # Safety
/// `obj` must be a heap type that nothing refers to any more.
pub unsafe fn type_dealloc(obj: *mut PyObject) {
    // SAFETY: the class is dead, and owns each of these.
    unsafe {
        let heap = obj.cast::<PyHeapTypeObject>();
        let class = &(*heap).ht_type;
        leave_bases(class);
        drop(Box::from_raw(subclass_table(class)));
        release(&class.tp_dict);
        release(&class.tp_bases);
        decref(class.tp_base.get().cast_mut().cast());
        replace_tp_name(&*heap, None);
        ptr::drop_in_place(heap);
        type_of(&*obj).tp_free.get().unwrap_or(generic_free)(obj, 0);
    }
}
