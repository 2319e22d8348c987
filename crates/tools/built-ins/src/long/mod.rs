//! Short cuts for plain integers of more than a word, which spare them the conversion to
//! the library's form and back. Whatever could fail, or is long work, is left to the slots.

mod digits;

use self::digits::{Digits, MASK};
use crate::prelude::*;

/// Beyond this many digits in the shorter factor, the library multiplies sooner.
const SHORT_FACTOR: usize = 12;

/// Beyond this many digits in the quotient, the library divides sooner.
const SHORT_QUOTIENT: usize = 12;

/// No operand that can make a longer result may have more digits, so none comes near the limit.
const LONGEST: usize = MAX_INT_BITS as usize / 64;

/// `a op b` or `a op= b`, if both are plain integers and there is a quick way.
#[inline]
pub fn long_arithmetic(op: Op, a: &PyObject, b: &PyObject) -> Option<Owned> {
    let (a, b) = (downcast_exact(a)?, downcast_exact(b)?);
    if is_specialising() { on_integers(op, a, b) } else { None }
}

#[inline(never)]
fn on_integers(op: Op, a: &PyLongObject, b: &PyLongObject) -> Option<Owned> {
    if op == Op::Divmod {
        let (quotient, remainder) = match wide(a).zip(wide(b)) {
            Some((x, y)) => {
                floor_divmod(x, y).map(|(q, r)| (wide_int(q), wide_int(r)))?
            }
            None => long_divmod(a, b)?,
        };
        return Some(new_pair(quotient, remainder));
    }
    match wide(a).zip(wide(b)).and_then(|(x, y)| on_wide(op, x, y)) {
        Some(result) => Some(wide_int(result)),
        None => on_digits(op, a, b),
    }
}

/// `-n`, if it is a plain integer of several digits.
pub fn long_negative(n: &PyObject) -> Option<Owned> {
    let n = downcast_exact::<PyLongObject>(n)
        .filter(|n| n.item_count() > 1 && is_specialising())?;
    Some(from_digits(!n.is_negative(), digits_of(n)))
}

/// `a < b` and the rest, for a plain float and a plain integer that is beyond every finite one.
pub fn long_comparison(a: &PyObject, b: &PyObject, op: CompareOp) -> Option<bool> {
    let value = |obj| match downcast_exact::<PyLongObject>(obj) {
        Some(n) if n.item_count() <= 35 => None,
        Some(n) => Some(if n.is_negative() { -1.0 } else { 1.0 }),
        None => {
            let x = downcast_exact::<PyFloatObject>(obj)?.value();
            Some(if x.is_finite() { 0.0 } else { x })
        }
    };
    let (x, y) = (value(a)?, value(b)?);
    (is_specialising() && !type_of(a).is(type_of(b)))
        .then(|| satisfied_by(op, x.partial_cmp(&y)))
}

/// `divmod(a, b)`, if the divisor or the quotient is short.
fn long_divmod(a: &PyLongObject, b: &PyLongObject) -> Option<(Owned, Owned)> {
    let (x, y) = (digits_of(a), digits_of(b));
    let (size, short) = (x.len().checked_sub(y.len())? + 1, digits::divisor(y));
    if y.is_empty() || short.is_none() && size > SHORT_QUOTIENT {
        return None;
    }
    let mut quotient = vec![0; x.len()];
    let rest = match short {
        Some(divisor) => {
            let rest = digits::divide(x, divisor, |i, digit| quotient[i] = digit);
            vec![rest as u32 & MASK, (rest >> DIGIT_BITS) as u32]
        }
        None => {
            let mut rest = [x, &[0]].concat();
            digits::divide_by_many(&mut rest, y, &mut quotient);
            rest
        }
    };
    let signs_differ = a.is_negative() != b.is_negative();
    let quotient = from_digits(signs_differ, &quotient[..size]);
    let remainder = from_digits(a.is_negative(), &rest);
    if !signs_differ || compact(&remainder) == Some(0) {
        return Some((quotient, remainder));
    }
    // So far it has rounded towards zero, and Python rounds down.
    long_arithmetic(Op::Subtract, &quotient, &int(1)).zip(long_arithmetic(
        Op::Add,
        &remainder,
        b.as_object(),
    ))
}

/// `base ** exponent`, or `pow` with a modulus, if all are plain integers of modest size.
pub fn long_power(
    base: &PyObject,
    exponent: &PyObject,
    modulus: &PyObject,
) -> Option<Owned> {
    let value = |obj| wide(downcast_exact(obj).filter(|_| is_specialising())?);
    let (base, exponent) = (value(base)?, u64::try_from(value(exponent)?).ok()?);
    if modulus.is(&NONE) {
        return base.checked_pow(exponent.try_into().ok()?).map(wide_int);
    }
    let modulus = u64::try_from(value(modulus)?).ok().filter(|&n| n > 0)?;
    let times =
        |x: u64, y: u64| (u128::from(x) * u128::from(y) % u128::from(modulus)) as u64;
    let (base, mut result) = (base.rem_euclid(modulus.into()) as u64, 1 % modulus);
    for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
        result = times(result, result);
        if exponent >> bit & 1 == 1 {
            result = times(result, base);
        }
    }
    Some(wide_int(result.into()))
}

fn digits_of(n: &PyLongObject) -> Digits<'_> {
    // SAFETY: the digits are plain numbers, and never change.
    unsafe { std::slice::from_raw_parts(first_item(n), n.item_count()) }
}

/// The value, if it has four digits at most.
#[inline]
fn wide(n: &PyLongObject) -> Option<i128> {
    let pair = |low: u32, high: u32| {
        i128::from(u64::from(high) << DIGIT_BITS | u64::from(low))
    };
    let size = match *digits_of(n) {
        [] => 0,
        [a] => pair(a, 0),
        [a, b] => pair(a, b),
        [a, b, c] => pair(a, b) | pair(c, 0) << (2 * DIGIT_BITS),
        [a, b, c, d] => pair(a, b) | pair(c, d) << (2 * DIGIT_BITS),
        _ => return None,
    };
    Some(if n.is_negative() { -size } else { size })
}

fn wide_int(value: i128) -> Owned {
    if let Ok(word) = i64::try_from(value) {
        return int(word);
    }
    let digit =
        |i: usize| (value.unsigned_abs() >> (i as u32 * DIGIT_BITS)) as u32 & MASK;
    from_digits(value < 0, &std::array::from_fn::<_, 5, _>(digit))
}

/// The integer with these digits, less any zeros at the top.
#[inline]
fn from_digits(is_negative: bool, digits: Digits) -> Owned {
    let digits = digits::trimmed(digits);
    if let [] | [_] = digits {
        let size = digits.first().map_or(0, |&digit| i64::from(digit));
        return int(if is_negative { -size } else { size });
    }
    let room =
        Room { before: 0, size: size_of::<PyLongObject>() + size_of_val(digits) };
    // SAFETY: it is the room that `generic_free` will work out, and the tag counts the digits.
    unsafe {
        let new =
            allocate(&INT_TYPE, room).expect("out of memory").cast::<PyLongObject>();
        new.lv_tag.set(digits.len() << 3 | if is_negative { 2 } else { 0 });
        first_item::<_, u32>(&*new)
            .copy_from_nonoverlapping(digits.as_ptr(), digits.len());
        new.into_object()
    }
}

fn floor_divmod(x: i128, y: i128) -> Option<(i128, i128)> {
    let quotient = x.checked_div(y)?;
    Some(match x - quotient * y {
        remainder if remainder != 0 && (remainder < 0) != (y < 0) => {
            (quotient - 1, remainder + y)
        }
        remainder => (quotient, remainder),
    })
}

#[inline]
fn on_wide(op: Op, x: i128, y: i128) -> Option<i128> {
    match op {
        Op::Add => Some(x + y),
        Op::Subtract => Some(x - y),
        Op::Multiply => x.checked_mul(y),
        Op::FloorDivide => Some(floor_divmod(x, y)?.0),
        Op::Remainder => Some(floor_divmod(x, y)?.1),
        Op::Lshift if (0..127).contains(&y) => {
            Some(x << y).filter(|shifted| shifted >> y == x)
        }
        Op::Rshift if y >= 0 => Some(x >> y.min(127)),
        Op::And => Some(x & y),
        Op::Xor => Some(x ^ y),
        Op::Or => Some(x | y),
        _ => None,
    }
}

/// The integer whose digits `fill` writes, given at least so many zeros, in pairs.
#[inline]
fn written(is_negative: bool, size: usize, fill: &dyn Fn(&mut [u32])) -> Option<Owned> {
    let (size, mut few) = (size.next_multiple_of(2), [0; 48]);
    let digits = match few.get_mut(..size) {
        Some(enough) => enough,
        None => &mut vec![0; size],
    };
    fill(digits);
    Some(from_digits(is_negative, digits))
}

#[inline(never)]
fn on_digits(op: Op, a: &PyLongObject, b: &PyLongObject) -> Option<Owned> {
    let (x, y) = (digits_of(a), digits_of(b));
    let is_swapped = digits::is_less(x, y);
    let (larger, smaller) = if is_swapped { (y, x) } else { (x, y) };
    let (signs_differ, any_negative) =
        (a.is_negative() != b.is_negative(), a.is_negative() || b.is_negative());
    let shift = |limit| {
        let bits = usize::try_from(b.compact()?).ok().filter(|&bits| bits < limit)?;
        Some((bits / DIGIT_BITS as usize, bits as u32 % DIGIT_BITS))
    };
    let bitwise = |size, combine: fn(u64, u64) -> u64| {
        written(false, size, &|out| digits::combine(larger, smaller, combine, out))
    };
    match op {
        Op::And if !any_negative => bitwise(smaller.len(), |x, y| x & y),
        Op::Rshift if !any_negative => {
            let (whole, bits) = shift(usize::MAX)?;
            let kept = x.get(whole..).unwrap_or(&[]);
            written(false, kept.len(), &|out| digits::shift_right(kept, bits, out))
        }
        _ if larger.len() > LONGEST => None,
        Op::Add | Op::Subtract if signs_differ == (op == Op::Subtract) => {
            written(a.is_negative(), larger.len() + 1, &|out| {
                digits::add(larger, smaller, out)
            })
        }
        Op::Add | Op::Subtract => {
            written(a.is_negative() != is_swapped, larger.len(), &|out| {
                digits::subtract(larger, smaller, out);
            })
        }
        Op::Multiply if smaller.len() <= SHORT_FACTOR => {
            written(signs_differ, x.len() + y.len(), &|out| {
                digits::multiply(larger, smaller, out)
            })
        }
        Op::Lshift => {
            let (whole, bits) = shift(LONGEST)?;
            written(a.is_negative(), whole + x.len() + 1, &|out| {
                digits::multiply(x, &[1 << bits], &mut out[whole..]);
            })
        }
        Op::FloorDivide if !any_negative && let Some(divisor) = digits::divisor(y) => {
            written(false, x.len(), &|out| {
                _ = digits::divide(x, divisor, |i, digit| out[i] = digit)
            })
        }
        Op::Remainder if !any_negative && let Some(divisor) = digits::divisor(y) => {
            Some(int(digits::divide(x, divisor, |_, _| {}) as i64))
        }
        Op::FloorDivide => long_divmod(a, b).map(|(quotient, _)| quotient),
        Op::Remainder => long_divmod(a, b).map(|(_, remainder)| remainder),
        _ if any_negative => None,
        Op::Xor => bitwise(larger.len(), |x, y| x ^ y),
        Op::Or => bitwise(larger.len(), |x, y| x | y),
        _ => None,
    }
}
