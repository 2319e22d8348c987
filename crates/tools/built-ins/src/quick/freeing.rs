//! Freeing plain objects, without asking their types how.

use std::{mem::ManuallyDrop, ptr};

use super::RECORD;
use crate::prelude::*;

/// Lets go of a reference. If that is the end of something plain, it is freed on the spot.
#[inline(always)]
pub fn quick_drop(value: Owned) {
    let value = ManuallyDrop::new(value);
    // SAFETY: the reference is ours to give up.
    unsafe {
        match value.ob_refcnt.get() {
            1 => drop_last_apart(ptr::read(&*value)),
            MINIMUM_IMMORTAL.. => {}
            count => value.ob_refcnt.set(count - 1),
        }
    }
}

#[inline(never)]
unsafe fn drop_last_apart(value: Owned) {
    // SAFETY: the caller vouches for it.
    unsafe { drop_last(value) }
}

/// The same, for what is known to be the last reference.
///
/// # Safety
/// It must be.
#[inline(always)]
pub unsafe fn drop_last(value: Owned) {
    let room = |size| Room { before: 0, size };
    let digits = downcast_exact::<PyLongObject>(&value).map(PyLongObject::item_count);
    // SAFETY: a number owns nothing else, and this is all the room that it was given.
    unsafe {
        if !is_specialising() {
            drop_other(value);
        } else if downcast_exact::<PyFloatObject>(&value).is_some() {
            free(value.into_raw().as_ptr(), room(size_of::<PyFloatObject>()));
        } else if digits == Some(1) {
            free(value.into_raw().as_ptr(), room(size_of::<PyLongObject>() + 4));
        } else {
            drop_other(value);
        }
    }
}

#[inline(never)]
fn drop_other(value: Owned) {
    let ty = type_of(&value);
    // SAFETY: this is the last reference. It is what `dispose` does with an object that has
    // no finalizer and that nothing holds weakly.
    unsafe {
        if !is_specialising() {
            drop(value);
        } else if let Some(n) = downcast_exact::<PyLongObject>(&value) {
            let size = size_of::<PyLongObject>() + 4 * n.item_count();
            free(value.into_raw().as_ptr(), Room { before: 0, size });
        } else if downcast_exact::<PyUnicodeObject>(&value).is_some() {
            let obj = value.into_raw().as_ptr();
            ptr::drop_in_place(obj.cast::<PyUnicodeObject>());
            free(obj, Room { before: 0, size: size_of::<PyUnicodeObject>() });
        } else if ty.is(&TUPLE_TYPE) {
            dispose_of(value, free_tuple);
        } else if ty.is(&LIST_TYPE) {
            dispose_of(value, free_list);
        } else if is_plain_class(ty) && !is_weakly_held(&value) {
            dispose_of(value, free_instance);
        } else if downcast_exact::<PyDictObject>(&value).is_some() {
            dispose_of(value, free_dict);
        } else if as_row_iterator(&value).is_some() {
            dispose_of(value, free_iterator);
        }
    }
}

/// Whether an instance is an `object` with no finalizer, and with slots from one class at most.
#[inline(always)]
fn is_plain_class(ty: &PyTypeObject) -> bool {
    let is_bare =
        |base: &PyTypeObject| base.tp_basicsize.get() == size_of::<PyObject>();
    ty.has(flags::HEAPTYPE)
        && ty.tp_finalize.get().is_none()
        && ty.base().is_some_and(is_bare)
        && static_base(ty).is(&OBJECT_TYPE)
}

#[inline(always)]
unsafe fn dispose_of(value: Owned, release: Destructor) {
    // SAFETY: the caller has the last reference, and the function for its type.
    unsafe {
        value.ob_refcnt.set(0);
        untrack(&value);
        trashcan(value.into_raw().as_ptr(), release);
    }
}

unsafe fn free_tuple(obj: *mut PyObject) {
    // SAFETY: it is a dead tuple, so each item is read once.
    unsafe {
        let items = (*obj.cast::<PyTupleObject>()).items();
        let size = size_of::<PyTupleObject>() + size_of_val(items);
        items.iter().rev().for_each(|item| quick_drop(ptr::read(item)));
        free(obj, Room { before: RECORD, size });
    }
}

unsafe fn free_list(obj: *mut PyObject) {
    // SAFETY: it is a dead list.
    unsafe {
        let items = (*obj.cast::<PyListObject>()).replace(Vec::new());
        items.into_iter().rev().for_each(quick_drop);
        free(obj, Room { before: RECORD, size: size_of::<PyListObject>() });
    }
}

unsafe fn free_instance(obj: *mut PyObject) {
    // SAFETY: it is a dead instance of a plain class, which has only fields after its header.
    unsafe {
        let (this, empty) = (&*obj, |field: &Field| field.take().map(quick_drop));
        let offsets = size_of::<PyObject>()..type_of(this).tp_basicsize.get();
        for offset in offsets.step_by(size_of::<Field>()) {
            empty(field_at(this, offset as isize));
        }
        for field in Values::of(this).map_or(&[][..], |values| values.fields) {
            empty(field);
        }
        dict_field(this).inspect(|dict| dict.set(None));
        type_of(this).tp_free.get().unwrap_or(generic_free)(obj, 0);
    }
}

unsafe fn free_dict(obj: *mut PyObject) {
    // SAFETY: it is a dead dictionary.
    unsafe {
        let dict = &*obj.cast::<PyDictObject>();
        // One that shares its class's keys lets go in their order.
        if (*dict.ma_shared.as_ptr()).is_some() {
            return generic_dealloc::<PyDictObject>(obj);
        }
        if let Some(table) = dict.ma_keys.take() {
            for Entry { key, value, .. } in table.entries.into_iter().flatten() {
                quick_drop(key);
                quick_drop(value);
            }
        }
        free(obj, Room { before: RECORD, size: size_of::<PyDictObject>() });
    }
}

unsafe fn free_iterator(obj: *mut PyObject) {
    // SAFETY: it is a dead iterator over a row.
    unsafe {
        (*obj.cast::<PyIterObject>()).it_seq.take().into_iter().for_each(quick_drop);
        free(obj, Room { before: RECORD, size: size_of::<PyIterObject>() });
    }
}
