//! The little language of format specifications.

use super::digits::take_decimal;
use super::notation::{general, scientific};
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

/// Takes the first character of `text`, if it is one of `choices`.
pub fn take(text: &mut &str, choices: &str) -> Option<char> {
    text.chars()
        .next()
        .filter(|&c| choices.contains(c))
        .inspect(|c| *text = &text[c.len_utf8()..])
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
        if text.chars().nth(1).is_some_and(|c| "<>^=".contains(c)) {
            spec.fill = take(text, whole);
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
        if text.chars().count() > 1 {
            raise!(
                VALUE_ERROR,
                "Invalid format specifier '{whole}' for object of type '{}'",
                type_of(obj)
            );
        }
        spec.kind = text.chars().next();
        let kind = spec.kind.or(as_str(obj).map(|_| 's')).unwrap_or('d');
        let misplaced = match spec.grouping {
            Some('_') if "boxX".contains(kind) => None,
            Some(mark) if !"deEfFgG%\0".contains(kind) => Some(mark),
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
        let room = self.width()?.saturating_sub(prefix.len() + body.chars().count());
        let fill = |n| {
            self.fill.unwrap_or(if self.zero { '0' } else { ' ' }).to_string().repeat(n)
        };
        let default = if self.zero && default == '>' { '=' } else { default };
        Ok(match self.align.unwrap_or(default) {
            '<' => format!("{prefix}{body}{}", fill(room)),
            '^' => format!("{}{prefix}{body}{}", fill(room / 2), fill(room - room / 2)),
            '=' => format!("{prefix}{}{body}", fill(room)),
            _ => format!("{}{prefix}{body}", fill(room)),
        })
    }

    fn width(&self) -> PyResult<usize> {
        check_size(self.width.try_into().unwrap_or(usize::MAX))
    }

    /// What follows the digits of a float's whole part, with its fraction in groups.
    fn group_fraction(&self, rest: &str) -> String {
        let (Some(mark), Some(after)) =
            (self.fraction_grouping, rest.strip_prefix('.'))
        else {
            return rest.into();
        };
        let (digits, rest) = split_digits(after);
        let groups: Vec<_> =
            digits.as_bytes().chunks(3).map(String::from_utf8_lossy).collect();
        format!(".{}{rest}", groups.join(&mark.to_string()))
    }

    fn number(
        &self,
        negative: bool,
        prefix: &str,
        digits: &str,
        rest: &str,
        group: usize,
    ) -> PyResult<String> {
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
            self.width()?.saturating_sub(prefix.len() + rest.len())
        } else {
            0
        };
        let wanted = room - room.saturating_sub(1) / (group + 1);
        let digits = "0".repeat(wanted.saturating_sub(digits.len())) + digits;
        let groups: Vec<_> = digits
            .as_bytes()
            .rchunks(group)
            .rev()
            .map(String::from_utf8_lossy)
            .collect();
        self.pad(&prefix, &(groups.join(&mark.to_string()) + rest), '>')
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
        let kept: String = text.chars().take(most.unwrap_or(usize::MAX)).collect();
        self.pad("", &kept, '<')
    }

    pub(crate) fn integer(&self, obj: &PyObject, n: &PyLongObject) -> PyResult<String> {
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
            if word(n.as_object()).is_err() {
                raise!(OVERFLOW_ERROR, "Python int too large to convert to C long");
            }
            return self.pad("", &character(n.as_object())?.to_string(), '>');
        }
        let magnitude = n.to_big().magnitude().clone();
        let digits = if radix == 10 {
            repr(&*big_int(&magnitude.into())?)?
        } else {
            magnitude.to_str_radix(radix)
        };
        let digits = format!("{digits:0>0$}", modest(self.least_digits)?);
        let case = |text: &str| {
            if self.kind == Some('X') { text.to_uppercase() } else { text.into() }
        };
        self.number(
            n.is_negative(),
            &case(if self.alternate { prefix } else { "" }),
            &case(&digits),
            "",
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
        if self.kind.is_some_and(|kind| !"eEfFgGn%".contains(kind)) {
            return self.unknown(obj);
        }
        let (size, precision) = (x.abs(), self.float_precision()?);
        let mut text = match self.kind.map(|kind| kind.to_ascii_lowercase()) {
            Some('%') => format!("{:.precision$}%", size * 100.0).to_lowercase(),
            _ if !x.is_finite() => float_text(size),
            Some('f') => format!("{size:.precision$}"),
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
        let (digits, rest) = split_digits(&text);
        let point = if self.alternate && !digits.is_empty() && !rest.contains('.') {
            "."
        } else {
            ""
        };
        let is_zero = !digits.is_empty() && !text.contains(|c| matches!(c, '1'..='9'));
        let negative =
            x.is_sign_negative() && !x.is_nan() && !(self.coerces_zero && is_zero);
        self.number(
            negative,
            "",
            digits,
            &format!("{point}{}", self.group_fraction(rest)),
            3,
        )
    }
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
