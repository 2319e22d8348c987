//! Writing numbers as Python does.

use object_header::PyObject;
use type_object::{PyResult, VALUE_ERROR, cast, raise};

use crate::{PyLongObject, as_bool};

/// The shortest text that reads back as `x`, in Python's notation.
pub fn float_text(x: f64) -> String {
    let text = if x.is_finite() { shortest(x) } else { x.to_string().to_lowercase() };
    let Some((mantissa, exponent)) = text.split_once('e') else { return text };
    format!("{mantissa}e{:+03}", exponent.parse().unwrap_or(0))
}

/// Rust turns to an exponent at the same sizes as Python. But where two shortest texts
/// are equally near, it rounds up, and Python to even. That takes a long text, and a
/// fraction that ends within a few bits.
fn shortest(x: f64) -> String {
    let raw = format!("{x:?}");
    let may_tie = raw.len() >= 16 && (x * f64::from(1 << 26)).fract() == 0.0;
    let Some(point) = raw.find('.').filter(|_| may_tie) else { return raw };
    let n = raw[point + 1..].chars().take_while(char::is_ascii_digit).count();
    let even = if raw.contains('e') { format!("{x:.n$e}") } else { format!("{x:.n$}") };
    if even.parse() == Ok(x) { even } else { raw }
}

/// The most decimal digits that `repr` will write, as in CPython.
pub const MAX_STR_DIGITS: usize = 4300;

pub(crate) fn long_repr(obj: &PyObject) -> PyResult<String> {
    let n = cast::<PyLongObject>(obj)?;
    // Each of our digits is worth over nine decimal ones, so give up early on a monster.
    if let Some(small) = n.compact() {
        return Ok(small.to_string());
    } else if n.digits().len() * 9 < 2 * MAX_STR_DIGITS {
        let text = n.to_big().to_string();
        if text.trim_start_matches('-').len() <= MAX_STR_DIGITS {
            return Ok(text);
        }
    }
    raise!(
        VALUE_ERROR,
        "Exceeds the limit ({MAX_STR_DIGITS} digits) for integer string conversion; \
         use sys.set_int_max_str_digits() to increase the limit"
    )
}

pub(crate) fn bool_repr(obj: &PyObject) -> PyResult<String> {
    Ok(if as_bool(obj) == Some(true) { "True" } else { "False" }.into())
}
