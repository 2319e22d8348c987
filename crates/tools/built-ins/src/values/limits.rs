//! `sys.float_info`, `sys.int_info` and `sys.hash_info`: the limits of the model's numbers.

use super::records::record_type;
use crate::prelude::*;

record_type!(FLOAT_INFO = c"sys.float_info",
    max max_exp max_10_exp min min_exp min_10_exp dig mant_dig epsilon radix rounds);
record_type!(INT_INFO = c"sys.int_info",
    bits_per_digit sizeof_digit default_max_str_digits str_digits_check_threshold);
record_type!(HASH_INFO = c"sys.hash_info",
    width modulus inf nan imag algorithm hash_bits seed_bits cutoff);

/// `sys.float_info`.
pub fn float_info() -> PyResult {
    FLOAT_INFO.of([
        float(f64::MAX),
        int(f64::MAX_EXP.into()),
        int(f64::MAX_10_EXP.into()),
        float(f64::MIN_POSITIVE),
        int(f64::MIN_EXP.into()),
        int(f64::MIN_10_EXP.into()),
        int(f64::DIGITS.into()),
        int(f64::MANTISSA_DIGITS.into()),
        float(f64::EPSILON),
        int(f64::RADIX.into()),
        // To the nearest.
        int(1),
    ])
}

/// `sys.int_info`.
pub fn int_info() -> PyResult {
    INT_INFO.of([DIGIT_BITS as usize, size_of::<u32>(), MAX_STR_DIGITS, 640].map(count))
}

/// `sys.hash_info`.
pub fn hash_info() -> PyResult {
    let infinity = hash(&float(f64::INFINITY))?;
    let [width, modulus, inf, nan, imag] =
        [64, (1 << 61) - 1, infinity, 0, 1_000_003].map(int);
    HASH_INFO.of([
        width,
        modulus,
        inf,
        nan,
        imag,
        string("siphash13"),
        int(64),
        int(128),
        int(0),
    ])
}

pub(crate) fn install() {
    [&FLOAT_INFO, &INT_INFO, &HASH_INFO].iter().for_each(|record| record.install());
}
