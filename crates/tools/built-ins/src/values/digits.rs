//! Decimal digits, which Python reads in any script.

use crate::prelude::*;

/// The zero of each script in Unicode 16. The other nine digits follow it.
const ZEROS: [u32; 76] = [
    0x30, 0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6,
    0xd66, 0xde6, 0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0,
    0x1a80, 0x1a90, 0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0,
    0xa9f0, 0xaa50, 0xabf0, 0xff10, 0x104a0, 0x10d30, 0x10d40, 0x11066, 0x110f0,
    0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0, 0x11650, 0x116c0, 0x116d0, 0x116da,
    0x11730, 0x118e0, 0x11950, 0x11bf0, 0x11c50, 0x11d50, 0x11da0, 0x11f50, 0x16130,
    0x16a60, 0x16ac0, 0x16b50, 0x16d70, 0x1ccf0, 0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec,
    0x1d7f6, 0x1e140, 0x1e2f0, 0x1e4f0, 0x1e5f1, 0x1e950, 0x1fbf0,
];

/// What `c` is worth, if it is a decimal digit.
pub fn decimal_value(c: char) -> Option<u32> {
    if c.is_ascii() {
        return c.to_digit(10);
    }
    let scripts = ZEROS.partition_point(|&zero| zero <= c.into());
    Some(u32::from(c) - ZEROS[scripts.checked_sub(1)?]).filter(|&value| value < 10)
}

/// The text with its digits in ASCII.
pub fn with_ascii_digits(text: &str) -> String {
    let plain = |c| decimal_value(c).and_then(|value| char::from_digit(value, 10));
    text.chars().map(|c| if c.is_ascii() { c } else { plain(c).unwrap_or(c) }).collect()
}

/// Takes the number that part of a format string starts with, if it does.
pub fn take_decimal(text: &mut &str) -> PyResult<Option<u64>> {
    let mut number = None::<i64>;
    while let Some(c) = text.chars().next()
        && let Some(digit) = decimal_value(c)
    {
        *text = &text[c.len_utf8()..];
        number = number
            .unwrap_or(0)
            .checked_mul(10)
            .and_then(|n| n.checked_add(digit.into()));
        if number.is_none() {
            raise!(VALUE_ERROR, "Too many decimal digits in format string");
        }
    }
    Ok(number.map(i64::cast_unsigned))
}
