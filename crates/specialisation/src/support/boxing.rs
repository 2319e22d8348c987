//! Making a plain number without asking its type how large it is, or who allocates it.

use number_methods::{DIGIT_BITS, FLOAT_TYPE, INT_TYPE, PyFloatObject};
use number_methods::{PyLongObject, float, int};
use object_header::{Layout, Owned, Room, allocate};
use type_object::PyTypeObject;

use crate::is_specialising;

/// [`int`], but sooner.
#[inline(always)]
pub fn quick_int(value: i64) -> Owned {
    match value {
        -5..=256 => int(value),
        257..0x4000_0000 if is_specialising() => with_digits::<1>(value),
        _ => rarer_int(value),
    }
}

#[inline(never)]
fn rarer_int(value: i64) -> Owned {
    match value.unsigned_abs().ilog2() / DIGIT_BITS {
        0 if is_specialising() => with_digits::<1>(value),
        1 if is_specialising() => with_digits::<2>(value),
        _ => int(value),
    }
}

/// An integer that has exactly `N` digits, which is one or two.
#[inline(always)]
fn with_digits<const N: usize>(value: i64) -> Owned {
    // SAFETY: there is room for the digits.
    unsafe {
        let new = blank_number::<PyLongObject>(&INT_TYPE, N);
        write_digits::<N>(&new, value);
        new.into_object()
    }
}

#[inline(always)]
unsafe fn write_digits<const N: usize>(n: &PyLongObject, value: i64) {
    let size = value.unsigned_abs();
    // SAFETY: the caller vouches that there is room for the digits that the tag counts.
    unsafe {
        n.lv_tag.set(N << 3 | if value < 0 { 2 } else { 0 });
        n.digits()[N - 1].set((size >> DIGIT_BITS) as u32);
        n.digits()[0].set(size as u32 % (1 << DIGIT_BITS));
    }
}

/// Gives an integer another value, if that needs an object of the same size.
///
/// # Safety
/// Nobody else may be able to see it.
#[inline(always)]
pub unsafe fn rewrite_int(n: &PyLongObject, value: i64) -> bool {
    // SAFETY: it keeps its number of digits.
    // SAFETY: the caller vouches for it, and the count of digits stays the same.
    unsafe {
        match (n.item_count(), value.unsigned_abs()) {
            (1, 257..0x4000_0000) => write_digits::<1>(n, value),
            (2, 0x4000_0000..0x1000_0000_0000_0000) => write_digits::<2>(n, value),
            _ => return false,
        }
    }
    true
}

/// [`float`], but sooner.
#[inline(always)]
pub fn quick_float(value: f64) -> Owned {
    if !is_specialising() {
        return float(value);
    }
    // SAFETY: a float has no items, and nobody else has seen this one.
    unsafe {
        let new = blank_number::<PyFloatObject>(&FLOAT_TYPE, 0);
        new.ob_fval.set(value);
        new.into_object()
    }
}

/// # Safety
/// `ty` must be `T`'s own, with nothing in front. The caller must fill in the items.
#[inline(always)]
unsafe fn blank_number<T: Layout>(ty: &PyTypeObject, nitems: usize) -> Owned<T> {
    let room = Room { before: 0, size: size_of::<T>() + nitems * T::ITEM_SIZE };
    // SAFETY: it is the room that `generic_free` will work out.
    unsafe { allocate(ty, room).expect("out of memory").cast() }
}
