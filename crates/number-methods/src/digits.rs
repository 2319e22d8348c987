//! Between CPython's 30-bit digits and the library that does our harder arithmetic.

use num_bigint::Sign;
use num_traits::ToPrimitive;

use crate::schoolbook::normalized;
use crate::*;

/// The most bits that the result of `*`, `**` or `<<` may need: over a million decimal
/// digits. CPython has no such limit, and works until time or memory runs out.
pub const MAX_INT_BITS: u64 = 1 << 22;

/// The most decimal digits that `repr` will write, as in CPython.
pub const MAX_STR_DIGITS: usize = 4300;

/// Cuts the same run of bits into pieces of another width.
#[inline]
fn regroup(pieces: impl ExactSizeIterator<Item = u32>, from: u32, to: u32) -> Vec<u32> {
    let mut output = Vec::with_capacity(pieces.len() * from as usize / to as usize + 1);
    let (mut bits, mut count) = (0u64, 0);
    for piece in pieces {
        bits |= u64::from(piece) << count;
        count += from;
        while count >= to {
            output.push((bits & ((1 << to) - 1)) as u32);
            (bits, count) = (bits >> to, count - to);
        }
    }
    output.push(bits as u32);
    output
}

/// A Python integer with the value of a library one.
pub fn big_int(value: &BigInt) -> PyResult {
    if let Some(word) = value.to_i64() {
        return Ok(int(word));
    }
    let digits = regroup(value.iter_u32_digits(), 32, DIGIT_BITS);
    normalized(value.sign() == Sign::Minus, &digits)
}

impl PyLongObject {
    /// The value, in the library's form.
    #[inline(never)]
    pub fn to_big(&self) -> BigInt {
        let sign = if self.is_negative() { Sign::Minus } else { Sign::Plus };
        let digits = self.digits().iter().map(Trusted::get);
        BigInt::new(sign, regroup(digits, DIGIT_BITS, 32))
    }

    /// The value as a machine word, if it fits in one.
    #[inline]
    pub fn to_isize(&self) -> Option<isize> {
        self.compact().map_or_else(|| self.to_big().to_isize(), |n| Some(n as isize))
    }

    /// `PyLong_AsDouble`: the nearest float.
    #[inline]
    pub fn to_f64(&self) -> PyResult<f64> {
        self.compact().map_or_else(|| self.rounded(), |small| Ok(small as f64))
    }

    #[inline(never)]
    fn rounded(&self) -> PyResult<f64> {
        let value = nearest_float(&self.to_big());
        if value.is_infinite() {
            raise!(OVERFLOW_ERROR, "int too large to convert to float");
        }
        Ok(value)
    }
}

/// The library's own `to_f64` can overlook a low bit, and mistake a near tie for a tie.
fn nearest_float(n: &BigInt) -> f64 {
    let dropped = n.bits().saturating_sub(64);
    let top = (n.magnitude() >> dropped).to_u64().unwrap_or(u64::MAX);
    // A float keeps 53 of these 64 bits, so the last can speak for all that we dropped.
    let inexact = n.trailing_zeros().is_some_and(|zeros| zeros < dropped);
    let scale = (0..dropped.min(1024)).fold(1.0, |scale, _| scale * 2.0);
    let magnitude = (top | u64::from(inexact)) as f64 * scale;
    if n.sign() == Sign::Minus { -magnitude } else { magnitude }
}

pub(crate) fn long_repr(obj: &PyObject) -> PyResult<String> {
    let n = cast::<PyLongObject>(obj)?;
    if let Some(word) = n.word() {
        return Ok(word.to_string());
    }
    // Each of our digits is worth over nine decimal ones, so give up early on a
    // monster.
    let text =
        (n.digits().len() * 9 < 2 * MAX_STR_DIGITS).then(|| n.to_big().to_string());
    match text {
        Some(text) if text.trim_start_matches('-').len() <= MAX_STR_DIGITS => Ok(text),
        _ => raise!(
            VALUE_ERROR,
            "Exceeds the limit ({MAX_STR_DIGITS} digits) for integer string \
             conversion; use sys.set_int_max_str_digits() to increase the limit"
        ),
    }
}
