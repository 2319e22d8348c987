//! Joining the chapter's functions to each of the ways in which an object can die.

use classes::{clear_added, static_base};
use cycle_collector::{Death, dispose, is_weakly_held, untrack};
use object_header::{Hook, Layout, PyObject};
use special_methods::report_unraisable;
use type_object::{PyErr, PyTypeObject, flags, generic_dealloc, recursing, type_of};

use crate::{clear_and_call_back, clear_garbage, make_weakly_referable};
use crate::{take_kept, tell_survivors};

/// Is told of a callback that raised, and of what it raised.
pub static CALLBACK_FAILED: Hook<fn(&PyObject, PyErr)> = Hook::new(report_unraisable);

/// What chapter 9 calls.
///
/// # Safety
/// None of the objects may have been freed, and nothing but garbage may refer to them.
pub(crate) unsafe fn on_death(dying: &[*mut PyObject], death: Death) -> usize {
    // SAFETY: garbage is not looked at again once Python has run, and nothing can free an
    // object whose count is zero but its own destructor.
    let objects = dying.iter().map(|&obj| unsafe { &*obj });
    let _kept = Vec::from_iter(objects.clone().filter_map(take_kept));
    if death == Death::ByCount {
        for obj in objects {
            clear_attributes(obj);
            clear_and_call_back(obj);
        }
        return 0;
    }
    let to_tell = clear_garbage(&Vec::from_iter(objects));
    if death == Death::Unreachable { tell_survivors(to_tell) } else { 0 }
}

/// A list that belongs to a built-in base, such as `set`, is cleared by that base's
/// destructor. By then, whatever a subclass added has gone.
fn clear_attributes(obj: &PyObject) {
    let ty = type_of(obj);
    if ty.has(flags::HEAPTYPE) && static_base(ty).tp_weaklistoffset.get() != 0 {
        // If we are in too deep, the destructor will do it later.
        _ = recursing(|| {
            clear_added(obj);
            Ok(())
        });
    }
}

/// [`make_weakly_referable`] for a type that has a destructor of its own in CPython, which
/// starts with the list: one that is not collectable, or a kind of generator.
///
/// # Safety
/// As for that function, except that this one supplies the `tp_dealloc`. It must come
/// after any call of `make_collectable`.
pub unsafe fn clear_weak_references_first<T: Layout>(ty: &PyTypeObject) {
    // SAFETY: the caller vouches for the type.
    unsafe {
        make_weakly_referable::<T>(ty);
        ty.tp_dealloc.set(Some(dealloc::<T>));
    }
}

unsafe fn dealloc<T: Layout>(obj: *mut PyObject) {
    // SAFETY: it is a dead `T`, and the collector cannot see it while the callbacks run.
    unsafe {
        let is_collectable = type_of(&*obj).has(flags::HAVE_GC);
        if is_collectable {
            untrack(&*obj);
        }
        if is_weakly_held(&*obj) {
            clear_and_call_back(&*obj);
        }
        match is_collectable {
            true => dispose(obj, generic_dealloc::<T>),
            false => generic_dealloc::<T>(obj),
        }
    }
}
