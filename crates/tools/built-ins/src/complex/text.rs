//! Complex numbers as text, read and written.

use super::Complex;
use crate::prelude::*;
use crate::values::digits::with_ascii_digits;
use crate::values::numerals::without_underscores;
use crate::values::spec::Spec;

/// Takes the longest float that `text` starts with.
fn take_float(text: &mut &str) -> Option<f64> {
    let bytes = text.as_bytes();
    let past = |i: usize, set: &[u8]| {
        i + usize::from(bytes.get(i).is_some_and(|b| set.contains(b)))
    };
    let past_digits =
        |i: usize| i + bytes[i..].iter().take_while(|b| b.is_ascii_digit()).count();
    let start = past(0, b"+-");
    let mantissa = past_digits(past(past_digits(start), b"."));
    let exponent = past_digits(past(past(mantissa, b"eE"), b"+-"));
    let ends = [start + "infinity".len(), start + "inf".len()];
    let words = ends.into_iter().filter(|_| mantissa == start);
    let (value, end) = words
        .chain([exponent, mantissa])
        .find_map(|end| Some((text.get(..end)?.parse().ok()?, end)))?;
    *text = &text[end..];
    Some(value)
}

/// An imaginary part and nothing after it. A sign alone stands for one.
fn imaginary(text: &str) -> Option<f64> {
    match text.strip_suffix(['j', 'J'])? {
        "" | "+" => Some(1.0),
        "-" => Some(-1.0),
        number => number.parse().ok(),
    }
}

fn read(text: &str) -> Option<Complex> {
    let mut text = match text.trim().strip_prefix('(') {
        Some(inside) => inside.strip_suffix(')')?.trim(),
        None => text.trim(),
    };
    if let Some(im) = imaginary(text) {
        return Some(Complex { re: 0.0, im });
    }
    let re = take_float(&mut text)?;
    match text.chars().next() {
        None => Some(Complex { re, im: 0.0 }),
        Some('+' | '-') => Some(Complex { re, im: imaginary(text)? }),
        Some(_) => None,
    }
}

/// The value of `complex(obj)`, where `obj` is a string with this text.
pub fn parse(obj: &PyObject, text: &str) -> PyResult<Complex> {
    // CPython reads no further than a character that is not a digit, a space or ASCII, and
    // looks for underscores only as far as a null.
    let text = with_ascii_digits(text);
    let is_foreign = |c: char| !c.is_ascii() && !c.is_whitespace();
    let text = text.split_inclusive(is_foreign).next().unwrap_or("");
    let plain = match text.split_once('\0') {
        Some((before, _)) => (!before.contains('_')).then(|| text.into()),
        None => without_underscores(text, 10),
    };
    let Some(text) = plain else {
        raise!(VALUE_ERROR, "could not convert string to complex: {}", repr(obj)?);
    };
    read(&text)
        .ok_or_else(|| PyErr::new(&VALUE_ERROR, "complex() arg is a malformed string"))
}

/// `format(obj, spec)`. With an empty specification, this is the `repr`.
pub fn show(obj: &PyObject, z: Complex, spec: &str) -> PyResult<String> {
    let (whole, mut part) = (Spec::parse(spec, obj)?, Spec::parse(spec, obj)?);
    if whole.kind.is_some_and(|kind| !"eEfFgGn".contains(kind)) {
        return whole.unknown(obj);
    }
    whole.float_precision()?;
    if whole.fill.map_or(whole.zero, |fill| fill == '0') {
        raise!(VALUE_ERROR, "Zero padding is not allowed in complex format specifier");
    } else if whole.align == Some('=') {
        raise!(
            VALUE_ERROR,
            "'=' alignment flag is not allowed in complex format specifier"
        );
    }
    (part.width, part.kind) = (0, whole.kind.or(whole.precision.map(|_| 'g')));
    let number = |part: &Spec, x| {
        let text = part.float(obj, x)?;
        let needless = if part.alternate { "0" } else { ".0" };
        let is_whole = part.kind.is_none() && text.ends_with(".0");
        Ok(text[..text.len() - if is_whole { needless.len() } else { 0 }].to_owned())
    };
    if whole.kind.is_none() && z.re == 0.0 && z.re.is_sign_positive() {
        return whole.pad("", &(number(&part, z.im)? + "j"), '>');
    }
    let re = number(&part, z.re)?;
    part.sign = Some('+');
    let both = format!("{re}{}j", number(&part, z.im)?);
    whole.pad("", &if whole.kind.is_none() { format!("({both})") } else { both }, '>')
}
