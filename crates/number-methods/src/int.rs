//! `int`: a sign, and as many 30-bit digits as it takes.

use std::slice;

use object_header::{Layout, Owned, PyObject, Trusted, TypeHead, first_item};
use type_object::{PyResult, PyTypeObject, StaticType, cast, flags};
use type_object::{new_var_instance, type_of};

use crate::{big_int, small_int};

/// An integer of any size.
#[repr(C)]
pub struct PyLongObject {
    /// The header.
    pub ob_base: PyObject,
    /// The number of digits, times eight, plus a code for the sign.
    pub lv_tag: Trusted<usize>,
    /// The digits, least significant first.
    pub ob_digit: [Trusted<u32>; 0],
}

/// `int`. CPython calls it `PyLong_Type`.
// SAFETY: it goes in a static.
pub static INT_TYPE: StaticType =
    unsafe { StaticType::new::<PyLongObject>(c"int").with_flags(flags::BASETYPE) };

// SAFETY: a zero tag means no digits.
unsafe impl Layout for PyLongObject {
    const TYPE: *const TypeHead = INT_TYPE.address();
    const ITEM_SIZE: usize = size_of::<u32>();

    fn item_count(&self) -> usize {
        self.lv_tag.get() >> 3
    }
}

/// How many bits of each 32-bit cell a digit uses.
pub const DIGIT_BITS: u32 = 30;

/// Packs a count of digits and a sign: 0 for positive, 1 for zero, 2 for negative.
pub(crate) const fn tag(count: usize, negative: bool) -> usize {
    let sign = match (count, negative) {
        (0, _) => 1,
        (_, true) => 2,
        (_, false) => 0,
    };
    count << 3 | sign
}

impl PyLongObject {
    /// The digits, least significant first.
    pub fn digits(&self) -> &[Trusted<u32>] {
        // SAFETY: the tag counts the digits that were allocated.
        unsafe { slice::from_raw_parts(first_item(self), self.item_count()) }
    }

    /// Whether the value is below zero.
    pub fn is_negative(&self) -> bool {
        self.lv_tag.get() & 3 == 2
    }

    /// The value, if it is *compact*: one digit at most, as nearly all are.
    pub fn compact(&self) -> Option<i64> {
        match self.digits() {
            [] => Some(0),
            [digit] if self.is_negative() => Some(-i64::from(digit.get())),
            [digit] => Some(i64::from(digit.get())),
            _ => None,
        }
    }
}

/// `PyLong_FromLong`: a Python integer with this value.
///
/// ```
/// use number_methods::*;
///
/// run(|| {
///     assert!(int(256).is(&int(256)));
///     assert!(!int(257).is(&int(257)));
///     Ok(())
/// });
/// ```
#[inline]
pub fn int(value: i64) -> Owned {
    if let Some(cached) = small_int(value) {
        return cached.new_ref();
    }
    let digit =
        |i| (value.unsigned_abs() >> (i * DIGIT_BITS)) as u32 % (1 << DIGIT_BITS);
    let new = from_digits(&INT_TYPE, value < 0, &[digit(0), digit(1), digit(2)]);
    new.expect("out of memory").into_object()
}

/// Makes an instance of `ty` with these digits, less any zeros at the top.
pub(crate) fn from_digits(
    ty: &PyTypeObject,
    negative: bool,
    mut digits: &[u32],
) -> PyResult<Owned<PyLongObject>> {
    while let [lower @ .., 0] = digits {
        digits = lower;
    }
    // SAFETY: we ask for room for the digits, and the tag counts them.
    unsafe {
        let new = new_var_instance::<PyLongObject>(ty, digits.len())?;
        new.lv_tag.set(tag(digits.len(), negative));
        first_item::<_, u32>(&*new).copy_from(digits.as_ptr(), digits.len());
        Ok(new)
    }
}

/// The same value as an instance of exactly `ty`: `int` itself, or a subclass.
pub fn int_as(ty: &PyTypeObject, n: &PyLongObject) -> PyResult<Owned<PyLongObject>> {
    if !ty.is(&INT_TYPE) {
        let digits: Vec<u32> = n.digits().iter().map(Trusted::get).collect();
        from_digits(ty, n.is_negative(), &digits)
    } else if type_of(&n.ob_base).is(&INT_TYPE) {
        Ok(n.new_ref())
    } else {
        Ok(cast::<PyLongObject>(&*big_int(&n.to_big())?)?.new_ref())
    }
}
