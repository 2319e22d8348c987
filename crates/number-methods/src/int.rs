//! `int`: a sign, and as many 30-bit digits as it takes.

use std::iter;

use crate::small_ints::small_int;
use crate::*;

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
// SAFETY: it goes in a static, and the type is this struct's.
pub static INT_TYPE: StaticType = unsafe {
    StaticType::new::<PyLongObject>(c"int")
        .with_flags(flags::BASETYPE)
        .recycling::<PyLongObject>()
};

// SAFETY: a zero tag means no digits.
unsafe impl Layout for PyLongObject {
    const TYPE: *const TypeHead = INT_TYPE.address();
    const ITEM_SIZE: usize = size_of::<u32>();

    #[inline]
    fn item_count(&self) -> usize {
        self.lv_tag.get() >> 3
    }
}

/// How many bits of each 32-bit cell a digit uses.
pub const DIGIT_BITS: u32 = 30;
pub(crate) const DIGIT_MASK: u64 = (1 << DIGIT_BITS) - 1;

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
    #[inline]
    pub fn digits(&self) -> &[Trusted<u32>] {
        // SAFETY: the tag counts the digits that were allocated.
        unsafe { trailing_items(&self.ob_digit, self.item_count()) }
    }

    /// Whether the value is below zero.
    #[inline]
    pub fn is_negative(&self) -> bool {
        self.lv_tag.get() & 3 == 2
    }

    /// The value, if it is *compact*: one digit at most, as nearly all are.
    #[inline]
    pub fn compact(&self) -> Option<i64> {
        if let [digit] = self.digits() {
            let sign = 1 - (self.lv_tag.get() & 3) as i64;
            return Some(sign * i64::from(digit.get()));
        }
        self.digits().is_empty().then_some(0)
    }

    /// The value, if it has two digits at most and so fits a word with room to spare.
    #[inline]
    pub fn word(&self) -> Option<i64> {
        let [low, high] = self.digits() else { return self.compact() };
        let magnitude = i64::from(high.get()) << DIGIT_BITS | i64::from(low.get());
        Some(if self.is_negative() { -magnitude } else { magnitude })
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
#[inline(always)]
pub fn int(value: i64) -> Owned {
    if let Some(cached) = small_int(value) {
        return cached.new_ref();
    }
    let (negative, magnitude) = (value < 0, value.unsigned_abs());
    if magnitude <= DIGIT_MASK
        // SAFETY: `filled` writes the tag and the one digit.
        && let Some(new) = unsafe { recycled(1, 0) }
    {
        // SAFETY: it has room for one digit.
        return unsafe { filled(new, tag(1, negative), iter::once(magnitude as u32)) };
    }
    from_word(negative, magnitude)
}

#[inline(never)]
fn from_word(negative: bool, magnitude: u64) -> Owned {
    let count = magnitude.ilog2() / DIGIT_BITS + 1;
    let digit = |i| (magnitude >> (i * DIGIT_BITS) & DIGIT_MASK) as u32;
    // SAFETY: that is the count.
    let new = unsafe { from_digits(negative, count as usize, (0..count).map(digit)) };
    new.expect("out of memory")
}

/// Makes an `int`.
///
/// # Safety
/// There must be exactly `count` digits.
#[inline(always)]
pub(crate) unsafe fn from_digits(
    negative: bool,
    count: usize,
    digits: impl Iterator<Item = u32>,
) -> PyResult {
    // SAFETY: either way there is room for the digits, and `filled` writes them.
    unsafe {
        let new = match recycled(count, 0) {
            Some(new) => new,
            None => new_var_instance(&INT_TYPE, count)?,
        };
        Ok(filled(new, tag(count, negative), digits))
    }
}

/// # Safety
/// The integer must be new, and both its room and the tag must fit the digits exactly.
#[inline(always)]
unsafe fn filled(
    new: Owned<PyLongObject>,
    tag: usize,
    digits: impl Iterator<Item = u32>,
) -> Owned {
    // SAFETY: the caller vouches for the room.
    unsafe {
        new.lv_tag.set(tag);
        let first =
            new.as_object().as_ptr().cast::<PyLongObject>().add(1).cast::<u32>();
        digits.enumerate().for_each(|(i, digit)| first.add(i).write(digit));
    }
    new.into_object()
}

/// The same value as an instance of exactly `ty`: `int` itself, or a subclass.
pub(crate) fn int_as(ty: &PyTypeObject, n: &PyLongObject) -> PyResult {
    match n.compact() {
        _ if ty.is(&INT_TYPE) && type_of(&n.ob_base).is(ty) => Ok(n.ob_base.new_ref()),
        Some(value) if ty.is(&INT_TYPE) => Ok(int(value)),
        // SAFETY: it has room for the same number of digits.
        _ => unsafe {
            let new = new_var_instance(ty, n.item_count())?;
            let tag = tag(n.item_count(), n.is_negative());
            Ok(filled(new, tag, n.digits().iter().map(Trusted::get)))
        },
    }
}

fn long_new(ty: &PyTypeObject, args: Args) -> PyResult {
    if ty.is(&BOOL_TYPE) {
        raise!(TYPE_ERROR, "int.__new__(bool) is not safe, use bool.__new__()");
    }
    if args.positional.len() == 2 || matches!(args.keywords, [("base", _), ..]) {
        raise!(UNSUPPORTED, "int() with a base");
    }
    if let Some((name, _)) = args.keywords.first() {
        raise!(TYPE_ERROR, "int() got an unexpected keyword argument '{name}'");
    }
    let [value, _] = args.unpack("int", 0)?;
    int_as(ty, &*to_int(value.unwrap_or(&int(0)))?)
}

pub(crate) fn install_int() {
    INT_TYPE.tp_new.set(long_new);
    INT_TYPE.tp_repr.set(long_repr);
    INT_TYPE.tp_richcompare.set(long_richcompare);
    int_math::fill_int_suite(PyNumberMethods::add_to(&INT_TYPE));
    add_type(&INT_TYPE);
}
