//! The integers from -5 to 256, made once and shared.

use std::mem::MaybeUninit;

use object_header::{Guarded, PyObject, Trusted};
use type_object::StaticType;

use crate::{INT_TYPE, PyLongObject, tag};

const SMALLEST: i64 = -5;
const COUNT: usize = 262;

/// The bit of `lv_tag` that marks a cached integer.
const CACHED: usize = 4;

/// An integer with room for one digit, for use in a static.
#[repr(C)]
pub(crate) struct StaticInt {
    pub long: PyLongObject,
    digit: Trusted<u32>,
}

impl StaticInt {
    /// # Safety
    /// The result must go in a static, and `ty` must be laid out as `int`.
    pub const unsafe fn new(ty: &'static StaticType, value: i64, marks: usize) -> Self {
        // SAFETY: the tag counts one digit at most.
        unsafe {
            let lv_tag = Trusted::new(tag((value != 0) as usize, value < 0) | marks);
            let ob_base = PyObject::immortal(ty.address());
            let digit = Trusted::new(value.unsigned_abs() as u32);
            Self { long: PyLongObject { ob_base, lv_tag, ob_digit: [] }, digit }
        }
    }
}

// SAFETY: they go in a static, and the loop fills in every one.
static SMALL_INTS: Guarded<[StaticInt; COUNT]> = unsafe {
    let mut table = [const { MaybeUninit::<StaticInt>::uninit() }; COUNT];
    let mut i = 0;
    while i < COUNT {
        table[i].write(StaticInt::new(&INT_TYPE, SMALLEST + i as i64, CACHED));
        i += 1;
    }
    Guarded::new(std::mem::transmute::<[_; COUNT], [StaticInt; COUNT]>(table))
};

pub(crate) fn small_int(value: i64) -> Option<&'static PyObject> {
    let is_small = (SMALLEST..SMALLEST + COUNT as i64).contains(&value);
    is_small.then(|| &SMALL_INTS[(value - SMALLEST) as usize].long.ob_base)
}
