//! Between CPython's 30-bit digits and the library that does our harder arithmetic.

use num_bigint::{BigInt, Sign};
use num_rational::BigRational;
use num_traits::ToPrimitive;
use object_header::Trusted;
use type_object::{OVERFLOW_ERROR, PyResult, raise};

use crate::{DIGIT_BITS, INT_TYPE, PyLongObject, from_digits, int};

/// Cuts the same run of bits into pieces of another width.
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
    Ok(from_digits(&INT_TYPE, value.sign() == Sign::Minus, &digits)?.into_object())
}

impl PyLongObject {
    /// Orders two integers by sign, then by length, and then by digits from the top.
    pub fn compare(&self, other: &Self) -> std::cmp::Ordering {
        let (a, b) = if self.is_negative() { (other, self) } else { (self, other) };
        let [x, y] = [a, b].map(|n| n.digits().iter().rev().map(Trusted::get));
        let by_sign = other.is_negative().cmp(&self.is_negative());
        by_sign.then(x.len().cmp(&y.len())).then_with(|| x.cmp(y))
    }

    /// The value, in the library's form.
    pub fn to_big(&self) -> BigInt {
        let sign = if self.is_negative() { Sign::Minus } else { Sign::Plus };
        let digits = self.digits().iter().map(Trusted::get);
        BigInt::new(sign, regroup(digits, DIGIT_BITS, 32))
    }

    /// The value as a machine word, if it fits in one.
    pub fn to_isize(&self) -> Option<isize> {
        match self.compact() {
            Some(small) => Some(small as isize),
            None => self.to_big().to_isize(),
        }
    }

    /// `PyLong_AsDouble`: the nearest float.
    pub fn to_f64(&self) -> PyResult<f64> {
        let value = match self.compact() {
            Some(small) => small as f64,
            // An integer's own `to_f64` can round the wrong way. A ratio's cannot.
            None => BigRational::from(self.to_big()).to_f64().unwrap_or(f64::INFINITY),
        };
        if value.is_infinite() {
            raise!(OVERFLOW_ERROR, "int too large to convert to float");
        }
        Ok(value)
    }
}
