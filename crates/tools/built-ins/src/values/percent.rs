//! The `%` operator of `str`, `bytes` and `bytearray`.

use super::conversions::convert;
use super::spec::{Spec, character, is_among, take, take_any};
use crate::bytes::{
    BYTEARRAY_TYPE, buffer_argument, from_latin_1, latin_1, like, own_bytes,
};
use crate::prelude::*;

fn percent(template: &PyObject, values: &PyObject) -> PyResult {
    // Bytes are formatted as text that has a character for each.
    let is_bytes = as_str(template).is_none();
    let whole = match as_str(template) {
        Some(text) => text,
        None => &latin_1(&buffer_argument(template)?),
    };
    let mut rest = whole;
    let row = downcast::<PyTupleObject>(values).map(|row| borrow_all(row.items()));
    let is_mapping = row.is_none()
        && as_str(values).is_none()
        && !(is_bytes && buffer(values)?.is_some())
        && mapping_slot(values, |mp| &mp.mp_subscript).is_some();
    let (lone, mut output) = ([values], String::with_capacity(whole.len() + 32));
    let mut unused = row.unwrap_or(&lone).iter();
    while let Some((before, after)) = rest
        .bytes()
        .position(|byte| byte == b'%')
        .map(|at| (&rest[..at], &rest[at + 1..]))
    {
        (output, rest) = (output + before, after);
        if take(&mut rest, "%").is_some() {
            output.push('%');
            continue;
        }
        let mut named = None;
        if take(&mut rest, "(").is_some() {
            if !is_mapping {
                raise!(TYPE_ERROR, "format requires a mapping");
            }
            let mut depth = 1;
            let closes = |c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            };
            let Some((key, after)) = rest.split_once(closes) else {
                raise!(VALUE_ERROR, "incomplete format key")
            };
            let key = if is_bytes { bytes(&from_latin_1(key)) } else { string(key) };
            (rest, unused, named) = (after, [].iter(), Some(get_item(values, &key)?));
        }
        let mut next = || match named
            .take()
            .or_else(|| unused.next().map(|value| value.new_ref()))
        {
            Some(value) => Ok(value),
            None => raise!(TYPE_ERROR, "not enough arguments for format string"),
        };
        let (spec, value) = (percent_spec(&mut rest, &mut next, is_bytes)?, next()?);
        let is_known =
            |kind| is_among(kind, "srcadiuxXoeEfFgG") || is_bytes && kind == 'b';
        if let Some(kind) = spec.kind.filter(|&kind| !is_known(kind)) {
            // Unless digits came just before it, CPython takes such a byte as negative.
            let before = whole[..whole.len() - rest.len()].chars().nth_back(1);
            let has_size = spec.width > 0 || spec.precision.is_some();
            let after_digits = has_size && before.is_some_and(|c| c.is_ascii_digit());
            if is_bytes && !kind.is_ascii() && !after_digits {
                raise!(OVERFLOW_ERROR, "character argument not in range(0x110000)");
            }
            let at = whole.chars().count() - rest.chars().count() - 1;
            let shown =
                if is_bytes || ('\x1f'..='~').contains(&kind) { kind } else { '?' };
            raise!(
                VALUE_ERROR,
                "unsupported format character '{shown}' ({:#x}) at index {at}",
                u32::from(kind)
            );
        } else if whole == "%s"
            && !is_bytes
            && row.is_none_or(|row| row.len() == 1)
            && !type_of(&value).is(&INT_TYPE)
        {
            return text_for(&value, 's');
        }
        output += &if is_bytes { fill_in_bytes } else { fill_in }(spec, &value)?;
        check_size(output.len())?;
    }
    if unused.next().is_some() && !is_mapping {
        let kind = if is_bytes { "bytes" } else { "string" };
        raise!(TYPE_ERROR, "not all arguments converted during {kind} formatting");
    } else if is_bytes {
        return like(template, &from_latin_1(&(output + rest)));
    }
    Ok(if rest.len() == whole.len() && !whole.is_empty() {
        template.new_ref()
    } else {
        string(&*(output + rest))
    })
}

/// CPython's compiler turns some uses of `%` into f-strings, which format this again.
fn text_for(value: &PyObject, kind: char) -> PyResult {
    let text = convert(value, Some(kind))?;
    if type_of(&text).is(&STR_TYPE) {
        return Ok(text);
    }
    let format = type_lookup(type_of(&text), intern("__format__"))?;
    if format.is_some_and(|found| !type_of(&found).is(&METHOD_DESCRIPTOR_TYPE)) {
        unsupported!("% of a string with its own __format__");
    }
    Ok(text)
}

/// A width or a precision, which `*` takes from among the values. `what` is its name, and
/// that of the C type which holds it.
fn number<N: TryFrom<i64>>(
    text: &mut &str,
    next: &mut dyn FnMut() -> PyResult,
    (what, c_type): (&str, &str),
) -> PyResult<N> {
    let fitted = |n: i64| N::try_from(n).ok();
    if take(text, "*").is_none() {
        let mut digits = std::iter::from_fn(|| take(text, "0123456789")?.to_digit(10));
        let number = digits
            .try_fold(0i64, |n, digit| n.checked_mul(10)?.checked_add(digit.into()));
        return number
            .and_then(fitted)
            .ok_or_else(|| PyErr::new(&VALUE_ERROR, format!("{what} too big")));
    }
    let value = next()?;
    let Some(n) = downcast::<PyLongObject>(&value) else {
        raise!(TYPE_ERROR, "* wants int")
    };
    match n.to_big().try_into().ok().and_then(fitted) {
        Some(n) => Ok(n),
        None => raise!(OVERFLOW_ERROR, "Python int too large to convert to C {c_type}"),
    }
}

fn percent_spec(
    text: &mut &str,
    next: &mut dyn FnMut() -> PyResult,
    is_bytes: bool,
) -> PyResult<Spec> {
    let flags;
    (flags, *text) =
        text.split_at(text.find(|c| !is_among(c, "-+ #0")).unwrap_or(text.len()));
    let width: i64 = number(text, next, ("width", "ssize_t"))?;
    let name = if is_bytes { "prec" } else { "precision" };
    let precision = take(text, ".").map(|_| number::<i32>(text, next, (name, "int")));
    let precision = precision.transpose()?.map(|digits| digits.max(0) as u64);
    take(text, "hlL");
    let Some(kind) = take_any(text) else { raise!(VALUE_ERROR, "incomplete format") };
    let (left, sign) = (
        is_among('-', flags) || width < 0,
        ['+', ' '].into_iter().find(|&sign| is_among(sign, flags)),
    );
    let (alternate, zero) = (is_among('#', flags), is_among('0', flags) && !left);
    Ok(Spec {
        align: left.then_some('<'),
        sign,
        alternate,
        zero,
        // In C, the most negative width stays negative.
        width: width.wrapping_abs().max(0) as u64,
        precision,
        kind: Some(kind),
        ..Spec::default()
    })
}

fn fill_in(spec: Spec, value: &PyObject) -> PyResult<String> {
    let (kind, ty) = (spec.kind.unwrap_or('s'), type_of(value));
    let plain = Spec {
        align: spec.align.or(Some('>')),
        width: spec.width,
        precision: spec.precision,
        ..Spec::default()
    };
    let whole =
        Spec { precision: None, least_digits: spec.precision.unwrap_or(0), ..spec };
    match kind {
        's' | 'r' | 'a' => {
            plain.text(value, as_str(&*text_for(value, kind)?).unwrap_or(""))
        }
        'c' => {
            let wanted = "%c requires an int or a unicode character, not";
            let only = match as_str(value)
                .map(|text| (text.parse(), text.chars().count()))
            {
                Some((Ok(only), _)) => only,
                Some((_, n)) => raise!(TYPE_ERROR, "{wanted} a string of length {n}"),
                None if has_index(value) => character(value)?,
                None => raise!(TYPE_ERROR, "{wanted} {ty}"),
            };
            plain.pad("", &only.to_string(), '>')
        }
        'd' | 'i' | 'u' | 'x' | 'X' | 'o' => {
            let decimal = is_among(kind, "diu");
            let truncates = decimal
                && downcast::<PyLongObject>(value).is_none()
                && (as_str(value).is_none() && buffer(value)?.is_none()
                    || number_slot(value, |nb| &nb.nb_int)
                        .or(number_slot(value, |nb| &nb.nb_float))
                        .is_some());
            let Some(n) = catch(
                &TYPE_ERROR,
                if truncates {
                    call(&INT_TYPE, &[value]).and_then(|n| index(&n))
                } else {
                    index(value)
                },
            )?
            else {
                let wanted = if decimal { "a real number" } else { "an integer" };
                // The attempt may have changed its class.
                let ty = type_of(value);
                raise!(TYPE_ERROR, "%{kind} format: {wanted} is required, not {ty}")
            };
            Spec { kind: spec.kind.filter(|_| !decimal), ..whole }.integer(value, &n)
        }
        _ if !has_index(value) && number_slot(value, |nb| &nb.nb_float).is_none() => {
            raise!(TYPE_ERROR, "must be real number, not {ty}")
        }
        _ => spec.float(
            value,
            downcast::<PyFloatObject>(value)
                .map_or_else(|| to_float(value), |x| Ok(x.value()))?,
        ),
    }
}

/// What `%c` puts among bytes.
fn single_byte(value: &PyObject) -> PyResult<u8> {
    let wanted = "%c requires an integer in range(256) or a single byte, not";
    match buffer(value)?.as_deref() {
        Some(&[only]) => Ok(only),
        Some(other) => {
            let (kind, n) = (static_base(type_of(value)), other.len());
            raise!(TYPE_ERROR, "{wanted} a {kind} object of length {n}")
        }
        None if !has_index(value) => raise!(TYPE_ERROR, "{wanted} {}", type_of(value)),
        None => u8::try_from(clipped(value)?)
            .map_err(|_| PyErr::new(&OVERFLOW_ERROR, "%c arg not in range(256)")),
    }
}

fn fill_in_bytes(spec: Spec, value: &PyObject) -> PyResult<String> {
    let as_text = |spec, data: &[u8]| {
        fill_in(Spec { kind: Some('s'), ..spec }, &string(latin_1(data)))
    };
    match spec.kind.unwrap_or('s') {
        's' | 'b' if let Some(data) = buffer(value)? => as_text(spec, &data),
        's' | 'b' => match own_bytes(value)? {
            Some(data) => as_text(spec, &buffer_argument(&data)?),
            None => raise!(
                TYPE_ERROR,
                "%b requires a bytes-like object, or an object that implements \
                 __bytes__, not '{}'",
                type_of(value)
            ),
        },
        'c' => as_text(Spec { precision: None, ..spec }, &[single_byte(value)?]),
        'r' | 'a' => fill_in(Spec { kind: Some('a'), ..spec }, value),
        'd' | 'i' | 'u' | 'x' | 'X' | 'o' => fill_in(spec, value),
        _ => match catch(&BASE_EXCEPTION, fill_in(spec, value))? {
            Some(text) => Ok(text),
            None => {
                raise!(TYPE_ERROR, "float argument required, not {}", type_of(value))
            }
        },
    }
}

/// The slot of `ty`, which has nothing to say when it is on the right.
fn percent_of(ty: &PyTypeObject, template: &PyObject, values: &PyObject) -> PyResult {
    match type_of(template).is_subtype(ty) {
        true => percent(template, values),
        false => not_implemented(),
    }
}

pub(crate) fn install() {
    let slot = |ty| &PyNumberMethods::add_to(ty).nb_remainder;
    PERCENT.set(|a, b| percent_of(&STR_TYPE, a, b));
    slot(&BYTES_TYPE).set(|a, b| percent_of(&BYTES_TYPE, a, b));
    slot(&BYTEARRAY_TYPE).set(|a, b| percent_of(&BYTEARRAY_TYPE, a, b));
}
