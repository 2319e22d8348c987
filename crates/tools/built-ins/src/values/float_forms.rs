//! The class methods of `float`: making one from hexadecimal, or from any real number.

use super::descriptors::class_argument;
use crate::prelude::*;

/// `digits * 2 ** exponent`, rounded as division rounds.
fn scaled(digits: BigInt, exponent: i64) -> PyResult<f64> {
    let size = exponent.saturating_add(digits.bits() as i64);
    if digits == BigInt::ZERO || size < -1100 {
        return Ok(0.0);
    } else if size <= 1100 {
        let [up, down] = [exponent, -exponent].map(size_from);
        let (above, below) =
            (big_int(&(digits << up))?, big_int(&(BigInt::from(1) << down))?);
        if let Some(x) =
            catch(&OVERFLOW_ERROR, binary_op(Op::TrueDivide, &above, &below))?
        {
            return to_float(&x);
        }
    }
    raise!(OVERFLOW_ERROR, "hexadecimal value too large to represent as a float")
}

/// The digits of a numeral with no sign, and the power of two that they are multiplied by.
fn hex_parts(text: &str) -> Option<(BigInt, i64)> {
    let text = text.strip_prefix("0x").unwrap_or(text);
    let (mantissa, exponent) = text.split_once('p').unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (digits, size) = (
        [whole, fraction].concat(),
        exponent.strip_prefix(['+', '-']).unwrap_or(exponent),
    );
    let is_numeral =
        |text: &str, radix| !text.is_empty() && text.chars().all(|c| c.is_digit(radix));
    if !is_numeral(&digits, 16) || !is_numeral(size, 10) {
        return None;
    }
    let size = i64::from(size.parse().unwrap_or(u32::MAX));
    let exponent = if exponent.starts_with('-') { -size } else { size };
    Some((
        BigInt::parse_bytes(digits.as_bytes(), 16)?,
        exponent - 4 * fraction.len() as i64,
    ))
}

fn of_class(class: &PyObject, x: f64) -> PyResult {
    if class.is(&FLOAT_TYPE) { Ok(float(x)) } else { call(class, &[&float(x)]) }
}

fn fromhex(class: &PyObject, args: Args) -> PyResult {
    let Some(text) = as_str(class_argument(class, "fromhex", args)?) else {
        raise!(TYPE_ERROR, "bad argument type for built-in operation")
    };
    let text =
        text.trim_matches(|c| matches!(c, ' ' | '\t'..='\r')).to_ascii_lowercase();
    let size = match text.strip_prefix(['+', '-']).unwrap_or(&text) {
        "inf" | "infinity" => f64::INFINITY,
        "nan" => f64::NAN,
        numeral => match hex_parts(numeral) {
            Some((digits, exponent)) => scaled(digits, exponent)?,
            None => raise!(VALUE_ERROR, "invalid hexadecimal floating-point string"),
        },
    };
    of_class(class, if text.starts_with('-') { -size } else { size })
}

fn from_number(class: &PyObject, args: Args) -> PyResult {
    match class_argument(class, "from_number", args)? {
        same if class.is(&FLOAT_TYPE) && type_of(same).is(class) => Ok(same.new_ref()),
        number => of_class(class, real_argument(number)?),
    }
}

fn getformat(class: &PyObject, args: Args) -> PyResult {
    match text_argument(
        "__getformat__() argument",
        class_argument(class, "__getformat__", args)?,
    )? {
        "double" | "float" => Ok(string("IEEE, little-endian")),
        _ => raise!(
            VALUE_ERROR,
            "__getformat__() argument 1 must be 'double' or 'float'"
        ),
    }
}

pub fn install() {
    class_methods(
        &FLOAT_TYPE,
        &[
            ("fromhex", fromhex),
            ("from_number", from_number),
            ("__getformat__", getformat),
        ],
    );
}
