//! Schoolbook arithmetic on rows of digits, with no signs. Each result goes in a row of zeros.

use crate::prelude::DIGIT_BITS;

/// Least significant first.
pub type Digits<'a> = &'a [u32];

/// The bits of a cell that a digit uses.
pub const MASK: u32 = (1 << DIGIT_BITS) - 1;

/// The digits, less any zeros at the top.
pub fn trimmed(mut digits: Digits) -> Digits {
    while let [lower @ .., 0] = digits {
        digits = lower;
    }
    digits
}

pub fn is_less(x: Digits, y: Digits) -> bool {
    x.len().cmp(&y.len()).then_with(|| x.iter().rev().cmp(y.iter().rev())).is_lt()
}

/// Writes what `digit` makes of each pair of digits. The smaller number goes on in zeros.
#[inline]
pub fn combine(
    larger: Digits,
    smaller: Digits,
    mut digit: impl FnMut(u32, u32) -> u32,
    out: &mut [u32],
) {
    let (shared, rest) = out.split_at_mut(smaller.len());
    for ((place, &x), &y) in shared.iter_mut().zip(larger).zip(smaller) {
        *place = digit(x, y);
    }
    for (place, &x) in rest.iter_mut().zip(&larger[smaller.len()..]) {
        *place = digit(x, 0);
    }
}

pub fn add(larger: Digits, smaller: Digits, out: &mut [u32]) {
    let mut sum = 0;
    let digit = |x, y| {
        sum = x + y + (sum >> DIGIT_BITS);
        sum & MASK
    };
    combine(larger, smaller, digit, out);
    out[larger.len()] = sum >> DIGIT_BITS;
}

pub fn subtract(larger: Digits, smaller: Digits, out: &mut [u32]) {
    let mut difference = 0;
    let digit = |x, y| {
        difference = x as i32 - y as i32 + (difference >> DIGIT_BITS);
        difference as u32 & MASK
    };
    combine(larger, smaller, digit, out);
}

pub fn multiply(larger: Digits, smaller: Digits, out: &mut [u32]) {
    for (i, &factor) in smaller.iter().enumerate() {
        let mut carry = 0;
        for (place, &digit) in out[i..].iter_mut().zip(larger) {
            let sum = u64::from(digit) * u64::from(factor) + u64::from(*place) + carry;
            (*place, carry) = (sum as u32 & MASK, sum >> DIGIT_BITS);
        }
        out[i + larger.len()] = carry as u32;
    }
}

/// A number that [`divide`] can divide by, since there is room in a word for it and a digit.
pub fn divisor(digits: Digits) -> Option<u64> {
    match *digits {
        [low] => Some(low.into()),
        [low, high @ ..16] => Some(u64::from(high) << DIGIT_BITS | u64::from(low)),
        _ => None,
    }
}

/// Tells `found` each digit of the quotient, and its position. Returns the remainder.
#[inline]
pub fn divide(digits: Digits, divisor: u64, mut found: impl FnMut(usize, u32)) -> u64 {
    // Multiplying by this is quicker than dividing, and falls short by one at most.
    let reciprocal = u128::from(u64::MAX / divisor);
    digits.iter().enumerate().rfold(0, |remainder, (i, &digit)| {
        let part = remainder << DIGIT_BITS | u64::from(digit);
        let guess = ((u128::from(part) * reciprocal) >> 64) as u64;
        let remainder = part - guess * divisor;
        found(i, guess as u32 + u32::from(remainder >= divisor));
        remainder.min(remainder.wrapping_sub(divisor))
    })
}

/// By fewer bits than a digit has.
pub fn shift_right(digits: Digits, bits: u32, out: &mut [u32]) {
    let mut above = 0;
    for (place, &digit) in out.iter_mut().zip(digits).rev() {
        *place = (digit >> bits | above << (DIGIT_BITS - bits)) & MASK;
        above = digit;
    }
}
