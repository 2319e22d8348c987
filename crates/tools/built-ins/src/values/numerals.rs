//! Reading numbers from text, for `int(text)` and `float(text)`.

use super::digits::with_ascii_digits;
use crate::prelude::*;

/// Takes out underscores, which may stand only between two digits.
pub fn without_underscores(text: &str, radix: u32) -> Option<String> {
    let bytes = text.as_bytes();
    let is_digit = |i: Option<usize>| {
        i.and_then(|i| bytes.get(i))
            .is_some_and(|&byte| char::from(byte).is_digit(radix))
    };
    let placed_well = text
        .match_indices('_')
        .all(|(i, _)| is_digit(i.checked_sub(1)) && is_digit(Some(i + 1)));
    placed_well.then(|| text.replace('_', ""))
}

fn too_many_digits(count: usize) -> PyResult {
    raise!(
        VALUE_ERROR,
        "Exceeds the limit ({MAX_STR_DIGITS} digits) for integer string conversion: value \
         has {count} digits; use sys.set_int_max_str_digits() to increase the limit"
    )
}

/// An integer as `int(text, base)` reads it. Base 0 goes by the prefix.
pub fn parse_int(text: &str, base: u32) -> Option<PyResult> {
    let text = text.trim().to_ascii_lowercase();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let prefixed =
        [("0x", 16), ("0o", 8), ("0b", 2)].into_iter().find(|&(prefix, radix)| {
            digits.starts_with(prefix) && (base == 0 || base == radix)
        });
    let (digits, radix) = match prefixed {
        Some((_, radix)) => {
            (digits[2..].strip_prefix('_').unwrap_or(&digits[2..]), radix)
        }
        None if base == 0
            && digits.starts_with('0')
            && digits.contains(|c| c != '0' && c != '_') =>
        {
            return None;
        }
        None => (digits, if base == 0 { 10 } else { base }),
    };
    let digits = without_underscores(digits, radix)
        .filter(|digits| digits.chars().all(|c| c.is_digit(radix)))?;
    if digits.len() > MAX_STR_DIGITS && !radix.is_power_of_two() {
        return Some(too_many_digits(digits.len()));
    }
    let n = BigInt::parse_bytes(digits.as_bytes(), radix)?;
    Some(big_int(&if text.starts_with('-') { -n } else { n }))
}

/// The text of a string, or of bytes, that does not convert itself.
fn text_to_parse(
    obj: &PyObject,
    slot: fn(&PyNumberMethods) -> &Slot<UnaryFunc>,
) -> PyResult<Option<String>> {
    let ascii = |&byte: &u8| if byte.is_ascii() { byte.into() } else { '?' };
    let text = buffer(obj)?.map(|data| data.iter().map(ascii).collect());
    let text = text.or(as_str(obj).map(with_ascii_digits));
    Ok(text.filter(|_| number_slot(obj, slot).is_none() && !has_index(obj)))
}

pub(crate) fn int_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let (obj, base) = match (args.positional, args.keywords) {
        (&[obj], []) => (obj, None),
        (&[obj, base], []) | (&[obj], &[("base", base)]) => (obj, Some(clipped(base)?)),
        ([_, _, _, ..], []) if ty.is(&INT_TYPE) => raise!(
            TYPE_ERROR,
            "int expected at most 2 arguments, got {}",
            args.positional.len()
        ),
        ([], [("base", _)]) => raise!(TYPE_ERROR, "int() missing string argument"),
        (_, [.., (name, _)]) if args.positional.len() + args.keywords.len() <= 2 => {
            let unknown = args.keywords.iter().find(|(name, _)| *name != "base");
            let name = unknown.map_or(name, |(name, _)| name);
            raise!(TYPE_ERROR, "int() got an unexpected keyword argument '{name}'")
        }
        _ => {
            let given = args.positional.len() + args.keywords.len();
            let kind = if args.positional.is_empty() { "keyword " } else { "" };
            raise!(TYPE_ERROR, "int() takes at most 2 {kind}arguments ({given} given)")
        }
    };
    if base.is_some_and(|base| base != 0 && !(2..=36).contains(&base)) {
        raise!(VALUE_ERROR, "int() base must be >= 2 and <= 36, or 0");
    }
    let text = match (text_to_parse(obj, |nb| &nb.nb_int)?, base) {
        (Some(text), _) => text,
        (None, None) => return Ok(int_as(ty, &*to_int(obj)?)?.into_object()),
        (None, Some(_)) => {
            raise!(TYPE_ERROR, "int() can't convert non-string with explicit base")
        }
    };
    let base = base.unwrap_or(10) as u32;
    let Some(value) = parse_int(&text, base) else {
        let shown = buffer(obj)?.map(|data| bytes(&data[..data.len().min(200)]));
        raise!(
            VALUE_ERROR,
            "invalid literal for int() with base {base}: {}",
            repr(shown.as_deref().unwrap_or(obj))?
                .chars()
                .take(200)
                .collect::<String>()
        );
    };
    Ok(int_as(ty, cast(&*value?)?)?.into_object())
}

/// `float(obj)`, where `obj` is a string or holds bytes.
pub fn float_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let obj = args.positional[0];
    let Some(text) = text_to_parse(obj, |nb| &nb.nb_float)? else {
        return float_as(ty, to_float(obj)?);
    };
    match without_underscores(text.trim(), 10).and_then(|text| text.parse().ok()) {
        Some(value) => float_as(ty, value),
        None => {
            raise!(VALUE_ERROR, "could not convert string to float: {}", repr(obj)?)
        }
    }
}
