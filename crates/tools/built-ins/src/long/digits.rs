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

/// Writes what `pair` makes of the two numbers, taking two cells of each at a time as one
/// word. Both go on in zeros for as long as `out` does, which is a whole number of pairs.
#[inline]
pub fn combine(
    x: Digits,
    y: Digits,
    mut pair: impl FnMut(u64, u64) -> u64,
    out: &mut [u32],
) {
    let word = |[low, high]: [u32; 2]| u64::from(high) << 32 | u64::from(low);
    let mut cells = |x, y| {
        let both = pair(word(x), word(y)) & word([MASK; 2]);
        [both as u32, (both >> 32) as u32]
    };
    let (out, mut done) = (out.as_chunks_mut().0, 0);
    for ((place, &x), &y) in out.iter_mut().zip(x.as_chunks().0).zip(y.as_chunks().0) {
        (*place, done) = (cells(x, y), done + 1);
    }
    for (i, place) in out.iter_mut().enumerate().skip(done) {
        let padded =
            |n: Digits| [2 * i, 2 * i + 1].map(|i| n.get(i).copied().unwrap_or(0));
        *place = cells(padded(x), padded(y));
    }
}

pub fn add(x: Digits, y: Digits, out: &mut [u32]) {
    // Ones in the bits between two digits pass a carry across.
    let (between, mut sum) = (u64::from(!MASK), 0);
    let pair = |x, y| {
        sum = x + (y | between) + (sum >> (32 + DIGIT_BITS));
        sum
    };
    combine(x, y, pair, out);
}

pub fn subtract(larger: Digits, smaller: Digits, out: &mut [u32]) {
    let mut difference = 0u64;
    let pair = |x: u64, y| {
        difference = x.wrapping_sub(y).wrapping_sub(difference >> 63);
        difference
    };
    combine(larger, smaller, pair, out);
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

/// Long division. `rest` starts as the dividend with a zero on top, and ends as the remainder.
pub fn divide_by_many(rest: &mut [u32], divisor: Digits, quotient: &mut [u32]) {
    let skipped = divisor.len().saturating_sub(3);
    let leading = |digits: Digits| {
        digits[skipped..]
            .iter()
            .rfold(0, |top, &digit| top << DIGIT_BITS | u128::from(digit))
    };
    let take_away = |window: &mut [u32], times: u32| {
        let mut carry = 0;
        for (place, &digit) in window.iter_mut().zip(divisor) {
            carry += i64::from(*place) - i64::from(digit) * i64::from(times);
            (*place, carry) = (carry as u32 & MASK, carry >> DIGIT_BITS);
        }
        window[divisor.len()] = window[divisor.len()].wrapping_add(carry as u32);
    };
    // Rounding the divisor up makes each guess fall short, and by one at most.
    let rounded = leading(divisor) + u128::from(skipped > 0);
    for i in (0..rest.len() - divisor.len()).rev() {
        let window = &mut rest[i..=i + divisor.len()];
        quotient[i] = (leading(window) / rounded) as u32;
        take_away(window, quotient[i]);
        if !is_less(trimmed(window), divisor) {
            take_away(window, 1);
            quotient[i] += 1;
        }
    }
}

/// By fewer bits than a digit has.
pub fn shift_right(digits: Digits, bits: u32, out: &mut [u32]) {
    let mut above = 0;
    for (place, &digit) in out.iter_mut().zip(digits).rev() {
        *place = (digit >> bits | above << (DIGIT_BITS - bits)) & MASK;
        above = digit;
    }
}
