//! Arithmetic and comparison on a plain `int` or `float`, in machine words.

use number_methods::{DIGIT_BITS, Op, PyFloatObject, PyLongObject, satisfied_by};
use object_header::{Owned, PyObject, downcast_exact};
use type_object::CompareOp;

use crate::{is_specialising, with_floats, with_ints};

/// The operators that [`quick_arithmetic`] knows.
pub(crate) const QUICK_OPS: [Op; 11] = {
    use Op::*;
    [
        Add,
        Subtract,
        Multiply,
        TrueDivide,
        FloorDivide,
        Remainder,
        Lshift,
        Rshift,
        And,
        Xor,
        Or,
    ]
};

/// The value of an integer, if it fits in 64 bits.
#[inline(never)]
pub fn machine_word(n: &PyLongObject) -> Option<i64> {
    let digit = |i: usize| i64::from(n.digits()[i].get()) << (i as u32 * DIGIT_BITS);
    let size = match n.digits() {
        [] => 0,
        [_] => digit(0),
        [_, _] => digit(0) | digit(1),
        [_, _, top] if top.get() < 8 => digit(0) | digit(1) | digit(2),
        [_, _, top] if top.get() == 8 => return n.to_big().try_into().ok(),
        _ => return None,
    };
    Some(if n.is_negative() { -size } else { size })
}

/// The same for an `int` that is not of a subclass.
#[inline(always)]
pub fn plain_word(obj: &PyObject) -> Option<i64> {
    let n = downcast_exact::<PyLongObject>(obj)?;
    short_word(n).or_else(|| machine_word(n))
}

/// The same for an integer of at most one digit.
#[inline(always)]
pub fn short_word(n: &PyLongObject) -> Option<i64> {
    let sign = 1 - (n.lv_tag.get() & 3) as i64;
    match n.digits() {
        [only] => Some(sign * i64::from(only.get())),
        digits => digits.is_empty().then_some(0),
    }
}

/// A plain `float`, or a plain `int` that a float can hold exactly.
#[inline(always)]
fn plain_real(obj: &PyObject) -> Option<f64> {
    match downcast_exact::<PyFloatObject>(obj) {
        Some(x) => Some(x.value()),
        None => exactly_real(plain_word(obj)?),
    }
}

/// An integer as a float, unless that might round it.
#[inline(always)]
pub fn exactly_real(n: i64) -> Option<f64> {
    (n.unsigned_abs() < 1 << 53).then_some(n as f64)
}

/// Both operands as floats, if that is how Python would work this out.
#[inline(always)]
pub(crate) fn plain_reals(op: Op, a: &PyObject, b: &PyObject) -> Option<(f64, f64)> {
    let is_float = |obj| downcast_exact::<PyFloatObject>(obj).is_some();
    if is_float(a) || is_float(b) || op == Op::TrueDivide {
        Some((plain_real(a)?, plain_real(b)?))
    } else {
        None
    }
}

/// `a op b` or `a op= b`, if both are plain numbers and nothing can go wrong.
#[inline]
pub fn quick_arithmetic(op: Op, a: &PyObject, b: &PyObject) -> Option<Owned> {
    if !is_specialising() {
        return None;
    }
    with_ints(op, a, b).or_else(|| with_floats(op, a, b))
}

/// `x op y` for two integers, unless the answer is too large or is an error.
#[inline(always)]
pub fn on_words(op: Op, x: i64, y: i64) -> Option<i64> {
    match op {
        Op::Add => x.checked_add(y),
        Op::Subtract => x.checked_sub(y),
        Op::Multiply => x.checked_mul(y),
        // With a positive divisor, Euclid's division is the one that rounds down.
        Op::FloorDivide if y > 0 => Some(x.div_euclid(y)),
        Op::Remainder if y > 0 => Some(x.rem_euclid(y)),
        Op::Lshift if (0..63).contains(&y) => x.checked_mul(1 << y),
        Op::Rshift if y >= 0 => Some(x >> y.min(63)),
        Op::And => Some(x & y),
        Op::Xor => Some(x ^ y),
        Op::Or => Some(x | y),
        _ => None,
    }
}

/// The same for two floats.
#[inline(always)]
pub fn on_reals(op: Op, x: f64, y: f64) -> Option<f64> {
    match op {
        Op::Add => Some(x + y),
        Op::Subtract => Some(x - y),
        Op::Multiply => Some(x * y),
        Op::TrueDivide if y != 0.0 => Some(x / y),
        Op::Remainder if x > 0.0 && y > 0.0 => Some(x % y),
        _ => None,
    }
}

/// `a < b` and the rest, if both are plain numbers.
#[inline(always)]
pub fn quick_comparison(a: &PyObject, b: &PyObject, op: CompareOp) -> Option<bool> {
    if !is_specialising() {
        return None;
    }
    let order = match plain_word(a).zip(plain_word(b)) {
        Some((x, y)) => x.partial_cmp(&y),
        None => plain_real(a)?.partial_cmp(&plain_real(b)?),
    };
    Some(satisfied_by(op, order))
}
