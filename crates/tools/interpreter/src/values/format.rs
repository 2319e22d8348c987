//! `format`, and the little language of format specifications.

use crate::prelude::*;

/// `format(obj, spec)`.
pub fn format(obj: &PyObject, spec: &str) -> PyResult<String> {
    if spec.is_empty() && !type_of(obj).has(flags::HEAPTYPE) {
        return str_of(obj);
    }
    let result = call(
        &lookup_special(obj, "__format__")?.unwrap_or_else(none),
        &[&string(spec)],
    )?;
    match as_str(&result) {
        Some(text) => Ok(text.into()),
        None => {
            raise!(TYPE_ERROR, "__format__ must return a str, not {}", type_of(&result))
        }
    }
}

pub fn builtin_format(_: &PyObject, args: Args) -> PyResult {
    let [Some(obj), spec] = signature("format", ["", ""], 1, args)? else {
        unreachable!("one is required")
    };
    format(obj, spec.map_or(Ok(""), |spec| text_argument("format", spec))?).map(string)
}

/// Applies `!r`, `!s` or `!a`.
pub fn convert(obj: &PyObject, conversion: Option<char>) -> PyResult {
    let escape = |c: char| match u32::from(c) {
        ..0x80 => c.to_string(),
        code @ ..0x100 => format!("\\x{code:02x}"),
        code @ ..0x10000 => format!("\\u{code:04x}"),
        code => format!("\\U{code:08x}"),
    };
    Ok(match conversion {
        None => obj.new_ref(),
        Some('s') => string(str_of(obj)?),
        Some('r') => string(repr(obj)?),
        Some('a') => string(repr(obj)?.chars().map(escape).collect::<String>()),
        Some(other) => raise!(VALUE_ERROR, "Unknown conversion specifier {other}"),
    })
}

#[derive(Default)]
pub struct Spec {
    pub fill: Option<char>,
    pub align: Option<char>,
    pub sign: Option<char>,
    pub alternate: bool,
    pub zero: bool,
    pub width: usize,
    pub grouping: Option<char>,
    pub precision: Option<usize>,
    pub kind: Option<char>,
}

/// Takes the first character of `text`, if it is one of `choices`.
pub fn take(text: &mut &str, choices: &str) -> Option<char> {
    text.chars()
        .next()
        .filter(|&c| choices.contains(c))
        .inspect(|c| *text = &text[c.len_utf8()..])
}

pub fn take_number(text: &mut &str) -> PyResult<Option<usize>> {
    let digits: String = std::iter::from_fn(|| take(text, "0123456789")).collect();
    match digits.parse() {
        _ if digits.is_empty() => Ok(None),
        Ok(n @ ..60_000) => Ok(Some(n)),
        _ => unsupported!("a width or precision of {digits}"),
    }
}

impl Spec {
    fn parse(whole: &str, obj: &PyObject) -> PyResult<Self> {
        let (text, mut spec) = (&mut &*whole, Self::default());
        if text.chars().nth(1).is_some_and(|c| "<>^=".contains(c)) {
            spec.fill = take(text, whole);
        }
        (spec.align, spec.sign) = (take(text, "<>^="), take(text, "+- "));
        let coerces_zero = take(text, "z").is_some();
        (spec.alternate, spec.zero) =
            (take(text, "#").is_some(), take(text, "0").is_some());
        (spec.width, spec.grouping) =
            (take_number(text)?.unwrap_or(0), take(text, ",_"));
        let has_point = take(text, ".").is_some();
        spec.precision = take_number(text)?;
        if coerces_zero
            || has_point != spec.precision.is_some()
            || text.starts_with([',', '_'])
            || spec.grouping.is_some() && (spec.zero || spec.align == Some('='))
        {
            unsupported!("the format specification '{whole}'");
        }
        if text.chars().count() > 1 {
            raise!(
                VALUE_ERROR,
                "Invalid format specifier '{whole}' for object of type '{}'",
                type_of(obj)
            );
        }
        spec.kind = text.chars().next();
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
        let groups: Vec<_> = digits
            .as_bytes()
            .rchunks(group)
            .rev()
            .map(String::from_utf8_lossy)
            .collect();
        let digits = groups.join(&self.grouping.map(String::from).unwrap_or_default());
        self.pad(
            &sign.into_iter().chain(prefix.chars()).collect::<String>(),
            &(digits + rest),
            '>',
        )
    }

    fn unknown<T>(&self, obj: &PyObject) -> PyResult<T> {
        match self.kind.unwrap_or(' ') {
            kind if self.grouping.is_some()
                || kind == 'n'
                || kind == 'c'
                || !kind.is_ascii_graphic() =>
            {
                unsupported!("that format specification")
            }
            kind => raise!(
                VALUE_ERROR,
                "Unknown format code '{kind}' for object of type '{}'",
                type_of(obj)
            ),
        }
    }

    pub fn text(&self, obj: &PyObject, text: &str) -> PyResult<String> {
        if self.kind.is_some_and(|kind| kind != 's') {
            return self.unknown(obj);
        }
        if self.sign.is_some()
            || self.alternate
            || self.grouping.is_some()
            || self.align == Some('=')
        {
            unsupported!("that format specification for a string");
        }
        Ok(self.pad(
            "",
            &text
                .chars()
                .take(self.precision.unwrap_or(usize::MAX))
                .collect::<String>(),
            '<',
        ))
    }

    pub fn integer(&self, obj: &PyObject, n: &PyLongObject) -> PyResult<String> {
        let (radix, prefix) = match self.kind.unwrap_or('d') {
            'd' => (10, ""),
            _ if self.grouping == Some(',')
                && !"eEfFgG%".contains(self.kind.unwrap_or('d')) =>
            {
                return self.unknown(obj);
            }
            'b' => (2, "0b"),
            'o' => (8, "0o"),
            'x' | 'X' => (16, "0x"),
            'e' | 'E' | 'f' | 'F' | 'g' | 'G' | '%' => {
                return self.float(obj, n.to_f64()?);
            }
            _ => return self.unknown(obj),
        };
        if self.precision.is_some() {
            raise!(VALUE_ERROR, "Precision not allowed in integer format specifier");
        }
        let magnitude = n.to_big().magnitude().clone();
        let digits = if radix == 10 {
            repr(&*big_int(&magnitude.into())?)?
        } else {
            magnitude.to_str_radix(radix)
        };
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
        if self.alternate {
            unsupported!("the # flag for a float");
        }
        let (size, precision) = (x.abs(), self.precision.unwrap_or(6));
        let mut text = match self.kind.map(|kind| kind.to_ascii_lowercase()) {
            Some(kind) if !"efg%".contains(kind) => return self.unknown(obj),
            Some('%') => format!("{:.precision$}%", size * 100.0).to_lowercase(),
            _ if !x.is_finite() => float_text(size),
            Some('f') => format!("{size:.precision$}"),
            Some('e') => scientific(size, precision).0,
            Some(_) => general(size, precision, false),
            None => self.precision.map_or_else(
                || float_text(size),
                |precision| general(size, precision, true),
            ),
        };
        if self.kind.is_some_and(|kind| kind.is_ascii_uppercase()) {
            text.make_ascii_uppercase();
        }
        let (digits, rest) = text
            .split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        Ok(self.number(x.is_sign_negative() && !x.is_nan(), "", digits, rest, 3))
    }
}

fn scientific(x: f64, precision: usize) -> (String, i32) {
    let text = format!("{x:.precision$e}");
    let (mantissa, exponent) =
        text.split_once('e').map_or((&*text, 0), |(m, e)| (m, e.parse().unwrap_or(0)));
    (format!("{mantissa}e{exponent:+03}"), exponent)
}

/// So many significant digits, with no trailing zeros but perhaps one after the point.
fn general(x: f64, precision: usize, keep_point: bool) -> String {
    let precision = precision.max(1);
    let trimmed = |text: &str| {
        if text.contains('.') {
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

/// Every `__format__`. With no specification, any object is formatted as its `str`.
fn with_spec(
    obj: &PyObject,
    spec: &PyObject,
    apply: fn(&Spec, &PyObject) -> PyResult<String>,
) -> PyResult {
    match text_argument("__format__", spec)? {
        "" => str_of(obj).map(string),
        spec => apply(&Spec::parse(spec, obj)?, obj).map(string),
    }
}

pub fn install() {
    methods1(
        &OBJECT_TYPE,
        &[("__format__", |obj, spec| match text_argument("__format__", spec)? {
            "" => str_of(obj).map(string),
            _ => raise!(
                TYPE_ERROR,
                "unsupported format string passed to {}.__format__",
                type_of(obj)
            ),
        })],
    );
    methods1(
        &INT_TYPE,
        &[("__format__", |n, spec| {
            with_spec(n, spec, |spec, n| spec.integer(n, cast(n)?))
        })],
    );
    methods1(
        &FLOAT_TYPE,
        &[("__format__", |x, spec| {
            with_spec(x, spec, |spec, x| {
                spec.float(x, cast::<PyFloatObject>(x)?.value())
            })
        })],
    );
    methods1(
        &STR_TYPE,
        &[("__format__", |s, spec| {
            with_spec(s, spec, |spec, s| {
                spec.text(s, cast::<PyUnicodeObject>(s)?.as_str())
            })
        })],
    );
}
