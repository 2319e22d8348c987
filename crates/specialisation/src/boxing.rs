//! Making a plain number without asking its type how large it is, or who allocates it.

use number_methods::{DIGIT_BITS, FLOAT_TYPE, INT_TYPE, PyFloatObject};
use number_methods::{PyLongObject, int};
use object_header::{Layout, Owned, Room, allocate};
use type_object::PyTypeObject;

use crate::is_specialising;

/// [`int`], sooner for a value of one digit.
#[inline]
pub fn quick_int(value: i64) -> Owned {
    if !is_specialising() || !(257..1 << DIGIT_BITS).contains(&value) {
        return int(value);
    }
    // SAFETY: there is room for the one digit that the tag counts.
    unsafe {
        let new = blank_number::<PyLongObject>(&INT_TYPE, 1);
        new.lv_tag.set(1 << 3);
        new.digits()[0].set(value as u32);
        new.into_object()
    }
}

#[inline]
pub(crate) fn quick_float(value: f64) -> Owned {
    // SAFETY: a float has no items, and nobody else has seen this one.
    unsafe {
        let new = blank_number::<PyFloatObject>(&FLOAT_TYPE, 0);
        new.ob_fval.set(value);
        new.into_object()
    }
}

/// # Safety
/// `ty` must be `T`'s own, with nothing in front. The caller must fill in the items.
#[inline]
unsafe fn blank_number<T: Layout>(ty: &PyTypeObject, nitems: usize) -> Owned<T> {
    let room = Room { before: 0, size: size_of::<T>() + nitems * T::ITEM_SIZE };
    // SAFETY: it is the room that `generic_free` will work out.
    unsafe { allocate(ty, room).expect("out of memory").cast() }
}
