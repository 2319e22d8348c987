//! Sums, products and short division, digit by digit, as on paper.
//!
//! These take so few steps that handing the digits to the library would take longer.

use std::cmp::Ordering;

use smallvec::{SmallVec, smallvec};

use crate::int::{DIGIT_MASK, from_digits};
use crate::int_math::floor_divmod;
use crate::*;

type Digits = SmallVec<[u32; 32]>;

/// Beyond this many pairs of digits, the library's wider ones repay the conversion.
pub(crate) const MOST_PAIRS: usize = 200;

/// `a + b` or, with `subtract`, `a - b`.
#[inline(never)]
pub(crate) fn long_sum(a: &PyLongObject, b: &PyLongObject, subtract: bool) -> PyResult {
    if let (Some(x), Some(y)) = (a.word(), b.word()) {
        return Ok(int(if subtract { x - y } else { x + y }));
    }
    let (x, y) = (a.is_negative(), b.is_negative() != subtract);
    let (a, b) = (a.digits(), b.digits());
    let swap = a.len() < b.len() || x != y && compare_magnitudes(a, b).is_lt();
    let (large, small, negative) = if swap { (b, a, y) } else { (a, b, x) };
    if x == y {
        combine::<1>(large, small, negative)
    } else {
        combine::<-1>(large, small, negative)
    }
}

/// The longer number is the larger. Otherwise the first difference from the top
/// decides.
#[inline]
pub(crate) fn compare_magnitudes(a: &[Trusted<u32>], b: &[Trusted<u32>]) -> Ordering {
    let (x, y) = (a.iter().rev().map(Trusted::get), b.iter().rev().map(Trusted::get));
    a.len().cmp(&b.len()).then_with(|| x.cmp(y))
}

/// Adds `small` to `large` or, if `SIGN` is -1, takes it away.
#[inline(always)]
fn combine<const SIGN: i32>(
    large: &[Trusted<u32>],
    small: &[Trusted<u32>],
    negative: bool,
) -> PyResult {
    let (mut carry, (low, high)) = (0, large.split_at(small.len()));
    let columns =
        low.iter().zip(small).map(|(x, y)| x.get() as i32 + SIGN * y.get() as i32);
    let digits = columns.chain(high.iter().map(|x| x.get() as i32)).map(|column| {
        let total = column + carry;
        carry = total >> DIGIT_BITS;
        total as u32 & DIGIT_MASK as u32
    });
    // SAFETY: there is a column for each digit of the larger.
    let result = unsafe { from_digits(negative, large.len(), digits) }?;
    match cast::<PyLongObject>(&result)?.digits() {
        [_, .., top] if top.get() != 0 && carry == 0 => Ok(result),
        digits => {
            let digits = digits.iter().map(Trusted::get).chain([carry as u32]);
            normalized(negative, &digits.collect::<Digits>())
        }
    }
}

/// `a * b`.
#[inline(never)]
pub(crate) fn long_product(a: &PyLongObject, b: &PyLongObject) -> PyResult {
    let width = b.digits().len();
    let mut product: Digits = smallvec![0; a.digits().len() + width];
    for (i, x) in a.digits().iter().enumerate() {
        let (row, mut carry) = (&mut product[i..=i + width], 0);
        for (cell, y) in row.iter_mut().zip(b.digits()) {
            carry += u64::from(*cell) + u64::from(x.get()) * u64::from(y.get());
            (*cell, carry) = ((carry & DIGIT_MASK) as u32, carry >> DIGIT_BITS);
        }
        row[width] = carry as u32;
    }
    normalized(a.is_negative() != b.is_negative(), &product)
}

/// `a % divisor`, for a divisor that fits in a word and is not zero.
pub(crate) fn short_remainder(a: &PyLongObject, divisor: i64) -> i64 {
    let size = u128::from(divisor.unsigned_abs());
    let bring_down =
        |left: u128, digit| (left << DIGIT_BITS | u128::from(digit)) % size;
    let left = a.digits().iter().rev().map(Trusted::get).fold(0, bring_down) as i64;
    floor_divmod(if a.is_negative() { -left } else { left }, divisor).1
}

/// The integer with these digits, of which any number at the top may be zero.
pub(crate) fn normalized(negative: bool, mut digits: &[u32]) -> PyResult {
    while let [rest @ .., 0] = digits {
        digits = rest;
    }
    match *digits {
        [] => Ok(int(0)),
        [digit] => Ok(int(i64::from(digit) * if negative { -1 } else { 1 })),
        // SAFETY: the count is the slice's own.
        _ => unsafe { from_digits(negative, digits.len(), digits.iter().copied()) },
    }
}
