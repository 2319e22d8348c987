//! The little language of format specifications.

use super::strings::unless_surrogate;
use crate::prelude::*;

/// What stands after the colon in `{x:>8.2f}`, or after the `%` in `%8.2f`.
#[derive(Default)]
pub struct Spec {
    pub fill: Option<char>,
    pub align: Option<char>,
    pub sign: Option<char>,
    pub coerces_zero: bool,
    pub alternate: bool,
    pub zero: bool,
    pub width: usize,
    pub grouping: Option<char>,
    pub precision: Option<usize>,
    /// What a precision means to `%d`.
    pub least_digits: usize,
    pub kind: Option<char>,
}

/// Takes the first character of `text`, if it is one of `choices`.
pub fn take(text: &mut &str, choices: &str) -> Option<char> {
    text.chars()
        .next()
        .filter(|&c| choices.contains(c))
        .inspect(|c| *text = &text[c.len_utf8()..])
}

/// Takes a width or a precision, if `text` starts with one.
pub fn take_number(text: &mut &str) -> PyResult<Option<usize>> {
    let digits: String = std::iter::from_fn(|| take(text, "0123456789")).collect();
    match digits.parse() {
        _ if digits.is_empty() => Ok(None),
        Ok(n @ ..60_000) => Ok(Some(n)),
        _ => unsupported!("a width or precision of {digits}"),
    }
}

impl Spec {
    pub fn parse(whole: &str, obj: &PyObject) -> PyResult<Self> {
        let (text, mut spec) = (&mut &*whole, Self::default());
        if text.chars().nth(1).is_some_and(|c| "<>^=".contains(c)) {
            spec.fill = take(text, whole);
        }
        (spec.align, spec.sign) = (take(text, "<>^="), take(text, "+- "));
        spec.coerces_zero = take(text, "z").is_some();
        (spec.alternate, spec.zero) =
            (take(text, "#").is_some(), take(text, "0").is_some());
        (spec.width, spec.grouping) =
            (take_number(text)?.unwrap_or(0), take(text, ",_"));
        let has_point = take(text, ".").is_some();
        spec.precision = take_number(text)?;
        if text.starts_with([',', '_']) {
            unsupported!("the format specification '{whole}'");
        } else if has_point && spec.precision.is_none() {
            raise!(VALUE_ERROR, "Format specifier missing precision");
        }
        if text.chars().count() > 1 {
            raise!(
                VALUE_ERROR,
                "Invalid format specifier '{whole}' for object of type '{}'",
                type_of(obj)
            );
        }
        spec.kind = text.chars().next();
        match (spec.grouping, spec.kind.or(as_str(obj).map(|_| 's'))) {
            (_, Some(kind)) if !kind.is_ascii_graphic() => {
                unsupported!("the format specification '{whole}'")
            }
            (Some('_'), Some('b' | 'o' | 'x' | 'X')) => {}
            (Some(mark), Some(kind)) if !"deEfFgG%".contains(kind) => {
                raise!(VALUE_ERROR, "Cannot specify '{mark}' with '{kind}'.")
            }
            _ => {}
        }
        Ok(spec)
    }

    /// Pads `prefix` and `body` to the width. With `=`, the padding goes between them.
    pub fn pad(&self, prefix: &str, body: &str, default: char) -> String {
        let room = self.width.saturating_sub(prefix.len() + body.chars().count());
        let fill = |n| {
            self.fill.unwrap_or(if self.zero { '0' } else { ' ' }).to_string().repeat(n)
        };
        match self.align.unwrap_or(if self.zero && default == '>' {
            '='
        } else {
            default
        }) {
            '<' => format!("{prefix}{body}{}", fill(room)),
            '^' => format!("{}{prefix}{body}{}", fill(room / 2), fill(room - room / 2)),
            '=' => format!("{prefix}{}{body}", fill(room)),
            _ => format!("{}{prefix}{body}", fill(room)),
        }
    }

    fn number(
        &self,
        negative: bool,
        prefix: &str,
        digits: &str,
        rest: &str,
        group: usize,
    ) -> String {
        let sign =
            if negative { Some('-') } else { self.sign.filter(|&sign| sign != '-') };
        let prefix: String = sign.into_iter().chain(prefix.chars()).collect();
        let Some(mark) = self.grouping.filter(|_| !digits.is_empty()) else {
            return self.pad(&prefix, &format!("{digits}{rest}"), '>');
        };
        // Zeros that pad a number are grouped along with its digits.
        let zeros = self.fill.map_or(self.zero, |fill| fill == '0')
            && self.align.is_none_or(|align| align == '=');
        let room = if zeros {
            self.width.saturating_sub(prefix.len() + rest.len())
        } else {
            0
        };
        let wanted = room - room.saturating_sub(1) / (group + 1);
        let digits = format!("{digits:0>wanted$}");
        let groups: Vec<_> = digits
            .as_bytes()
            .rchunks(group)
            .rev()
            .map(String::from_utf8_lossy)
            .collect();
        self.pad(&prefix, &(groups.join(&mark.to_string()) + rest), '>')
    }

    pub fn unknown<T>(&self, obj: &PyObject) -> PyResult<T> {
        let (kind, ty) = (self.kind.unwrap_or(' '), type_of(obj));
        raise!(VALUE_ERROR, "Unknown format code '{kind}' for object of type '{ty}'")
    }

    pub fn text(&self, obj: &PyObject, text: &str) -> PyResult<String> {
        if self.kind.is_some_and(|kind| kind != 's') {
            return self.unknown(obj);
        }
        forbid(
            "in string format specifier",
            [
                (self.sign == Some(' '), "Space"),
                (self.sign.is_some(), "Sign"),
                (self.coerces_zero, COERCION),
                (self.alternate, ALTERNATE),
                (self.align == Some('='), "'=' alignment"),
            ],
        )?;
        let kept: String =
            text.chars().take(self.precision.unwrap_or(usize::MAX)).collect();
        Ok(self.pad("", &kept, '<'))
    }

    pub fn integer(&self, obj: &PyObject, n: &PyLongObject) -> PyResult<String> {
        let (radix, prefix) = match self.kind.unwrap_or('d') {
            'd' | 'n' | 'c' => (10, ""),
            'b' => (2, "0b"),
            'o' => (8, "0o"),
            'x' | 'X' => (16, "0x"),
            'e' | 'E' | 'f' | 'F' | 'g' | 'G' | '%' => {
                return self.float(obj, to_float(obj)?);
            }
            _ => return self.unknown(obj),
        };
        forbid(
            "in integer format specifier",
            [(self.precision.is_some(), "Precision"), (self.coerces_zero, COERCION)],
        )?;
        if self.kind == Some('c') {
            forbid(
                "with integer format specifier 'c'",
                [(self.sign.is_some(), "Sign"), (self.alternate, ALTERNATE)],
            )?;
            return Ok(self.pad("", &character(n.as_object())?.to_string(), '>'));
        }
        let magnitude = n.to_big().magnitude().clone();
        let digits = if radix == 10 {
            repr(&*big_int(&magnitude.into())?)?
        } else {
            magnitude.to_str_radix(radix)
        };
        let digits = format!("{digits:0>0$}", self.least_digits);
        let case = |text: &str| {
            if self.kind == Some('X') { text.to_uppercase() } else { text.into() }
        };
        Ok(self.number(
            n.is_negative(),
            &case(if self.alternate { prefix } else { "" }),
            &case(&digits),
            "",
            if radix == 10 { 3 } else { 4 },
        ))
    }

    pub fn float(&self, obj: &PyObject, x: f64) -> PyResult<String> {
        let (size, precision) = (x.abs(), self.precision.unwrap_or(6));
        let mut text = match self.kind.map(|kind| kind.to_ascii_lowercase()) {
            Some(kind) if !"efgn%".contains(kind) || self.kind == Some('N') => {
                return self.unknown(obj);
            }
            Some('%') => format!("{:.precision$}%", size * 100.0).to_lowercase(),
            _ if !x.is_finite() => float_text(size),
            Some('f') => format!("{size:.precision$}"),
            Some('e') => scientific(size, precision).0,
            Some(_) => general(size, precision, false, self.alternate),
            None => self.precision.map_or_else(
                || float_text(size),
                |precision| general(size, precision, true, self.alternate),
            ),
        };
        if self.kind.is_some_and(|kind| kind.is_ascii_uppercase()) {
            text.make_ascii_uppercase();
        }
        let (digits, rest) = text
            .split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let point = if self.alternate && !digits.is_empty() && !rest.contains('.') {
            "."
        } else {
            ""
        };
        let is_zero = !digits.is_empty() && !text.contains(|c| matches!(c, '1'..='9'));
        let negative =
            x.is_sign_negative() && !x.is_nan() && !(self.coerces_zero && is_zero);
        Ok(self.number(negative, "", digits, &format!("{point}{rest}"), 3))
    }
}

const COERCION: &str = "Negative zero coercion (z)";
const ALTERNATE: &str = "Alternate form (#)";

/// Complains of the first of these parts of a specification that is present.
fn forbid<const N: usize>(place: &str, parts: [(bool, &str); N]) -> PyResult<()> {
    match parts.iter().find(|(present, _)| *present) {
        Some((_, part)) => raise!(VALUE_ERROR, "{part} not allowed {place}"),
        None => Ok(()),
    }
}

/// The character with this code, for the format `c`.
pub fn character(code: &PyObject) -> PyResult<char> {
    match word(code) {
        Ok(code @ 0..0x11_0000) => unless_surrogate(code as u32),
        Ok(_) => raise!(OVERFLOW_ERROR, "%c arg not in range(0x110000)"),
        Err(_) => unsupported!("the format c with this value"),
    }
}

fn scientific(x: f64, precision: usize) -> (String, i32) {
    let text = format!("{x:.precision$e}");
    let (mantissa, exponent) =
        text.split_once('e').map_or((&*text, 0), |(m, e)| (m, e.parse().unwrap_or(0)));
    (format!("{mantissa}e{exponent:+03}"), exponent)
}

/// So many significant digits, with no trailing zeros but perhaps one after the point.
fn general(x: f64, precision: usize, keep_point: bool, keep_zeros: bool) -> String {
    let precision = precision.max(1);
    let trimmed = |text: &str| {
        if text.contains('.') && !keep_zeros {
            text.trim_end_matches('0').trim_end_matches('.').to_owned()
        } else {
            text.into()
        }
    };
    let (text, exponent) = scientific(x, precision - 1);
    if !(-4..precision as i32 - i32::from(keep_point)).contains(&exponent) {
        return text.split_once('e').map_or(text.clone(), |(mantissa, exponent)| {
            format!("{}e{exponent}", trimmed(mantissa))
        });
    }
    let text = trimmed(&format!("{x:.*}", (precision as i32 - 1 - exponent) as usize));
    if keep_point && !text.contains('.') { text + ".0" } else { text }
}
