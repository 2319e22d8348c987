//! The little language of format specifications.

use super::digits::take_decimal;
use super::notation::{fixed, general, scientific};
use super::strings::unless_surrogate;
use crate::prelude::*;

/// What stands after the colon in `{x:>8.2f}`, or after the `%` in `%8.2f`.
#[derive(Default)]
pub(crate) struct Spec {
    pub fill: Option<char>,
    pub align: Option<char>,
    pub sign: Option<char>,
    pub coerces_zero: bool,
    pub alternate: bool,
    pub zero: bool,
    pub width: u64,
    pub grouping: Option<char>,
    pub precision: Option<u64>,
    pub fraction_grouping: Option<char>,
    /// What a precision means to `%d`.
    pub least_digits: u64,
    pub kind: Option<char>,
}

/// Takes the first character of `text`, if it is one of `choices`, which are ASCII.
#[inline]
pub fn take(text: &mut &str, choices: &str) -> Option<char> {
    let first =
        text.bytes().next().filter(|&byte| choices.bytes().any(|c| c == byte))?;
    *text = &text[1..];
    Some(first.into())
}

/// Takes the first character of `text`, whatever it is.
pub fn take_any(text: &mut &str) -> Option<char> {
    text.chars().next().inspect(|c| *text = &text[c.len_utf8()..])
}

/// Whether `c` is one of `choices`, which are ASCII.
#[inline]
pub fn is_among(c: char, choices: &str) -> bool {
    choices.bytes().any(|choice| char::from(choice) == c)
}

/// Takes the mark that goes between groups of digits, if `text` starts with one.
fn take_grouping(text: &mut &str) -> PyResult<Option<char>> {
    if text.starts_with(",_") || text.starts_with("_,") {
        raise!(VALUE_ERROR, "Cannot specify both ',' and '_'.");
    }
    Ok(take(text, ",_"))
}

/// A letter of a format, as an error shows it.
pub fn shown(c: char) -> String {
    match c {
        '!'..='\x7f' => c.into(),
        _ => format!("\\x{:x}", u32::from(c)),
    }
}

/// A width or a precision, as a count of characters that have to be made.
fn modest(size: u64) -> PyResult<usize> {
    match size {
        ..60_000 => Ok(size as usize),
        _ => unsupported!("a width or precision of 60,000 or more"),
    }
}

impl Spec {
    pub(crate) fn parse(whole: &str, obj: &PyObject) -> PyResult<Self> {
        let (text, mut spec) = (&mut &*whole, Self::default());
        if text.chars().nth(1).is_some_and(|c| is_among(c, "<>^=")) {
            spec.fill = take_any(text);
        }
        (spec.align, spec.sign) = (take(text, "<>^="), take(text, "+- "));
        spec.coerces_zero = take(text, "z").is_some();
        (spec.alternate, spec.zero) =
            (take(text, "#").is_some(), take(text, "0").is_some());
        spec.width = take_decimal(text)?.unwrap_or(0);
        spec.grouping = take_grouping(text)?;
        if take(text, ".").is_some() {
            spec.precision = take_decimal(text)?;
            spec.fraction_grouping = take_grouping(text)?;
            if spec.precision.is_none() && spec.fraction_grouping.is_none() {
                raise!(VALUE_ERROR, "Format specifier missing precision");
            }
        }
        if text.chars().nth(1).is_some() {
            raise!(
                VALUE_ERROR,
                "Invalid format specifier '{whole}' for object of type '{}'",
                type_of(obj)
            );
        }
        spec.kind = text.chars().next();
        let kind = spec.kind.or(as_str(obj).map(|_| 's')).unwrap_or('d');
        let misplaced = match spec.grouping {
            Some('_') if is_among(kind, "boxX") => None,
            Some(mark) if !is_among(kind, "deEfFgG%\0") => Some(mark),
            _ => spec.fraction_grouping.filter(|_| kind == 'n'),
        };
        if let Some(mark) = misplaced {
            raise!(VALUE_ERROR, "Cannot specify '{mark}' with '{}'.", shown(kind));
        }
        // CPython writes "no letter" as a null, except where `d` or `s` is the default.
        if kind == '\0'
            && as_str(obj).is_none()
            && downcast::<PyLongObject>(obj).is_none()
        {
            spec.kind = None;
        }
        Ok(spec)
    }

    /// Pads `prefix` and `body` to the width. With `=`, the padding goes between them.
    pub fn pad(&self, prefix: &str, body: &str, default: char) -> PyResult<String> {
        let room = match self.width()? {
            0 => 0,
            width => width.saturating_sub(prefix.len() + body.chars().count()),
        };
        let fill = self.fill.unwrap_or(if self.zero { '0' } else { ' ' });
        let default = if self.zero && default == '>' { '=' } else { default };
        let [before, between, after] = match self.align.unwrap_or(default) {
            '<' => [0, 0, room],
            '^' => [room / 2, 0, room - room / 2],
            '=' => [0, room, 0],
            _ => [room, 0, 0],
        };
        let mut text =
            String::with_capacity(prefix.len() + body.len() + room * fill.len_utf8());
        for (padding, part) in [(before, prefix), (between, body), (after, "")] {
            (0..padding).for_each(|_| text.push(fill));
            if !part.is_empty() {
                text += part;
            }
        }
        Ok(text)
    }

    fn width(&self) -> PyResult<usize> {
        check_size(self.width.try_into().unwrap_or(usize::MAX))
    }

    /// Puts the digits of a float's fraction in groups.
    fn group_fraction(&self, text: String) -> String {
        let Some((mark, (whole, after))) =
            self.fraction_grouping.and_then(|mark| Some((mark, text.split_once('.')?)))
        else {
            return text;
        };
        let (digits, rest) = split_digits(after);
        let groups: Vec<_> =
            digits.as_bytes().chunks(3).map(String::from_utf8_lossy).collect();
        format!("{whole}.{}{rest}", groups.join(&mark.to_string()))
    }

    /// Signs, groups and pads `body`, whose whole part is its first `digits` characters.
    fn number(
        &self,
        negative: bool,
        prefix: &str,
        body: String,
        digits: usize,
        group: usize,
    ) -> PyResult<String> {
        let sign = match self.sign {
            _ if negative => "-",
            Some('+') => "+",
            Some(' ') => " ",
            _ => "",
        };
        let prefix = if prefix.is_empty() { sign } else { &[sign, prefix].concat() };
        let Some(mark) = self.grouping.filter(|_| digits > 0) else {
            let is_done = prefix.is_empty() && self.width <= body.len() as u64;
            return if is_done { Ok(body) } else { self.pad(prefix, &body, '>') };
        };
        // Zeros that pad a number are grouped along with its digits.
        let zeros = self.fill.map_or(self.zero, |fill| fill == '0')
            && self.align.is_none_or(|align| align == '=');
        let (digits, rest) = body.split_at(digits);
        let room = if zeros {
            self.width()?.saturating_sub(prefix.len() + rest.len())
        } else {
            0
        };
        let wanted = (room - room.saturating_sub(1) / (group + 1)).max(digits.len());
        let all = std::iter::repeat_n('0', wanted - digits.len()).chain(digits.chars());
        let mut grouped = String::with_capacity(2 * wanted + rest.len());
        for (digit, to_come) in all.zip((0..wanted).rev()) {
            grouped.push(digit);
            if to_come > 0 && to_come % group == 0 {
                grouped.push(mark);
            }
        }
        self.pad(prefix, &(grouped + rest), '>')
    }

    pub(crate) fn unknown<T>(&self, obj: &PyObject) -> PyResult<T> {
        let (kind, ty) = (shown(self.kind.unwrap_or(' ')), type_of(obj));
        raise!(VALUE_ERROR, "Unknown format code '{kind}' for object of type '{ty}'")
    }

    pub(crate) fn text(&self, obj: &PyObject, text: &str) -> PyResult<String> {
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
        let most = self.precision.and_then(|most| most.try_into().ok());
        let cut = most.and_then(|most| text.char_indices().nth(most));
        self.pad("", cut.map_or(text, |(end, _)| &text[..end]), '<')
    }

    pub(crate) fn integer(&self, obj: &PyObject, n: &PyLongObject) -> PyResult<String> {
        let (radix, prefix) = match self.kind.unwrap_or('d') {
            'd' | 'n' | 'c' => (10, ""),
            'b' => (2, "0b"),
            'o' => (8, "0o"),
            'x' => (16, "0x"),
            'X' => (16, "0X"),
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
            if word(n.as_object()).is_err() {
                raise!(OVERFLOW_ERROR, "Python int too large to convert to C long");
            }
            return self.pad("", &character(n.as_object())?.to_string(), '>');
        }
        let mut digits = match machine_word(n).map(i64::unsigned_abs) {
            Some(size) if radix == 10 => size.to_string(),
            Some(size) => in_bits(size, radix),
            None if radix == 10 => repr(&*big_int(&n.to_big().into_parts().1.into())?)?,
            None => n.to_big().magnitude().to_str_radix(radix),
        };
        if let missing @ 1.. = modest(self.least_digits)?.saturating_sub(digits.len()) {
            digits.insert_str(0, &"0".repeat(missing));
        }
        if self.kind == Some('X') {
            digits.make_ascii_uppercase();
        }
        let (prefix, size) = (if self.alternate { prefix } else { "" }, digits.len());
        self.number(
            n.is_negative(),
            prefix,
            digits,
            size,
            if radix == 10 { 3 } else { 4 },
        )
    }

    pub(crate) fn float_precision(&self) -> PyResult<usize> {
        if self.precision.is_some_and(|digits| digits > i32::MAX as u64) {
            raise!(VALUE_ERROR, "precision too big");
        }
        modest(self.precision.unwrap_or(6))
    }

    pub(crate) fn float(&self, obj: &PyObject, x: f64) -> PyResult<String> {
        if self.kind.is_some_and(|kind| !is_among(kind, "eEfFgGn%")) {
            return self.unknown(obj);
        }
        let (size, precision) = (x.abs(), self.float_precision()?);
        let mut text = match self.kind.map(|kind| kind.to_ascii_lowercase()) {
            Some('%') => fixed(size * 100.0, precision).to_ascii_lowercase() + "%",
            _ if !x.is_finite() => float_text(size),
            Some('f') => fixed(size, precision),
            Some('e') => scientific(size, precision).0,
            Some(_) => general(size, precision, false, self.alternate),
            None => self.precision.map_or_else(
                || float_text(size),
                |_| general(size, precision, true, self.alternate),
            ),
        };
        if self.kind.is_some_and(|kind| kind.is_ascii_uppercase()) {
            text.make_ascii_uppercase();
        }
        let digits = split_digits(&text).0.len();
        if self.alternate && digits > 0 && !text.contains('.') {
            text.insert(digits, '.');
        }
        let is_zero = || digits > 0 && !text.contains(|c| matches!(c, '1'..='9'));
        let negative =
            x.is_sign_negative() && !x.is_nan() && !(self.coerces_zero && is_zero());
        self.number(negative, "", self.group_fraction(text), digits, 3)
    }
}

/// A number in a base that is a power of two.
fn in_bits(n: u64, radix: u32) -> String {
    let width = radix.ilog2();
    let digit = |i| {
        char::from(
            b"0123456789abcdef"[(n >> (i * width)) as usize & (radix as usize - 1)],
        )
    };
    (0..n.max(1).ilog2() / width + 1).rev().map(digit).collect()
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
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
    match clipped(code) {
        Ok(code @ 0..0x11_0000) => unless_surrogate(code as u32),
        Ok(_) => raise!(OVERFLOW_ERROR, "%c arg not in range(0x110000)"),
        Err(_) => unsupported!("the format c with this value"),
    }
}
