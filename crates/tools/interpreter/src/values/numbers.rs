//! Numbers from text, rounding, and the named attributes of `int` and `float`.

use num_integer::Integer;

use super::format::format;
use crate::prelude::*;

/// Takes out underscores, which may stand only between two digits.
fn without_underscores(text: &str, radix: u32) -> Option<String> {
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

/// An integer as `int(text, base)` reads it. Base 0 goes by the prefix.
pub fn parse_int(text: &str, base: u32) -> Option<BigInt> {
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
    BigInt::parse_bytes(digits.as_bytes(), radix)
        .map(|n| if text.starts_with('-') { -n } else { n })
}

/// The text of a string that does not convert itself.
fn text_to_parse(
    obj: &PyObject,
    slot: fn(&PyNumberMethods) -> &Slot<UnaryFunc>,
) -> PyResult<Option<&str>> {
    match as_str(obj).filter(|_| number_slot(obj, slot).is_none() && !has_index(obj)) {
        Some(text)
            if text.len() > MAX_STR_DIGITS
                || text.chars().any(|c| !c.is_ascii() && c.is_numeric()) =>
        {
            unsupported!("reading a number that is very long, or in another script")
        }
        text => Ok(text),
    }
}

fn int_new(original: NewFunc, ty: &PyTypeObject, args: Args) -> PyResult {
    let (obj, base) = match (args.positional, args.keywords) {
        (&[obj], []) => (obj, None),
        (&[obj, base], []) | (&[obj], &[("base", base)]) => (obj, Some(word(base)?)),
        ([_, _, _, ..], []) => raise!(
            TYPE_ERROR,
            "int expected at most 2 arguments, got {}",
            args.positional.len()
        ),
        _ => return original(ty, args),
    };
    if base.is_some_and(|base| base != 0 && !(2..=36).contains(&base)) {
        raise!(VALUE_ERROR, "int() base must be >= 2 and <= 36, or 0");
    }
    let text = match (text_to_parse(obj, |nb| &nb.nb_int)?, base) {
        (Some(text), _) => text,
        (None, None) => return original(ty, args),
        (None, Some(_)) => {
            raise!(TYPE_ERROR, "int() can't convert non-string with explicit base")
        }
    };
    let base = base.unwrap_or(10) as u32;
    let Some(value) = parse_int(text, base) else {
        raise!(
            VALUE_ERROR,
            "invalid literal for int() with base {base}: {}",
            repr(obj)?.chars().take(200).collect::<String>()
        );
    };
    original(ty, Args { positional: &[&*big_int(&value)?], keywords: &[] })
}

fn float_new(original: NewFunc, ty: &PyTypeObject, args: Args) -> PyResult {
    let [obj] = args.positional else { return original(ty, args) };
    let Some(text) = text_to_parse(obj, |nb| &nb.nb_float)? else {
        return original(ty, args);
    };
    match without_underscores(text.trim(), 10).and_then(|text| text.parse().ok()) {
        Some(value) => original(ty, Args { positional: &[&float(value)], ..args }),
        None => {
            raise!(VALUE_ERROR, "could not convert string to float: {}", repr(obj)?)
        }
    }
}

/// `bin`, `oct` and `hex`.
pub fn in_base(function: &str, spec: &str, args: Args) -> PyResult {
    format(index(only_argument(function, args)?)?.as_object(), spec).map(string)
}

pub fn pow(_: &PyObject, args: Args) -> PyResult {
    let [base, exponent, modulus] = signature("pow", ["base", "exp", "mod"], 2, args)?
        .map(|given| given.unwrap_or(&NONE));
    power(base, exponent, modulus)
}

pub fn round(_: &PyObject, args: Args) -> PyResult {
    let [Some(number), digits] = signature("round", ["number", "ndigits"], 1, args)?
    else {
        unreachable!("one is required")
    };
    match lookup_special(number, "__round__")? {
        Some(method) => call(&method, unless_none(digits).as_slice()),
        None => raise!(
            TYPE_ERROR,
            "type {} doesn't define __round__ method",
            type_of(number)
        ),
    }
}

fn big(obj: &PyObject) -> PyResult<BigInt> {
    Ok(cast::<PyLongObject>(obj)?.to_big())
}

fn value(obj: &PyObject) -> PyResult<f64> {
    Ok(cast::<PyFloatObject>(obj)?.value())
}

fn whole(x: f64) -> PyResult {
    to_int(&float(x)).map(Owned::into_object)
}

fn places(args: Args) -> PyResult<Option<isize>> {
    unless_none(signature("__round__", [""], 0, args)?[0]).map(word).transpose()
}

fn round_int(obj: &PyObject, args: Args) -> PyResult {
    let zeros = match places(args)? {
        Some(places @ -1000..0) => -places as u32,
        Some(..0) => unsupported!("rounding to so few places"),
        _ => 0,
    };
    let unit = BigInt::from(10).pow(zeros);
    let (quotient, remainder) = big(obj)?.div_mod_floor(&unit);
    let up = (remainder * 2u8).cmp(&unit).then(quotient.is_odd().cmp(&false)).is_gt();
    big_int(&((quotient + u8::from(up)) * unit))
}

fn round_float(obj: &PyObject, args: Args) -> PyResult {
    match (value(obj)?, places(args)?) {
        (x, None) => whole(x.round_ties_even()),
        (x, Some(places @ 0..)) => {
            Ok(float(format!("{x:.*}", places.min(400) as usize).parse().unwrap_or(x)))
        }
        _ => unsupported!("rounding a float to tens"),
    }
}

fn as_integer_ratio(obj: &PyObject) -> PyResult {
    let (mut x, mut denominator) = (value(obj)?, BigInt::from(1));
    if !x.is_finite() {
        unsupported!("the ratio of {x}");
    }
    while x.fract() != 0.0 {
        (x, denominator) = (x * 2.0, denominator * 2);
    }
    Ok(tuple([whole(x)?, big_int(&denominator)?]))
}

pub fn install() {
    around!(INT_TYPE.tp_new, NewFunc, |original, ty, args| int_new(original, ty, args));
    around!(FLOAT_TYPE.tp_new, NewFunc, |original, ty, args| float_new(
        original, ty, args
    ));
    let itself: UnaryFunc = |n| big_int(&big(n)?);
    methods(&INT_TYPE, &[("__round__", round_int)]);
    methods0(
        &INT_TYPE,
        &[
            ("bit_length", |n| Ok(int(big(n)?.bits() as i64))),
            ("bit_count", |n| Ok(int(big(n)?.magnitude().count_ones() as i64))),
            ("as_integer_ratio", |n| Ok(tuple([big_int(&big(n)?)?, int(1)]))),
            ("is_integer", |_| Ok(boolean(true))),
            ("conjugate", itself),
            ("__trunc__", itself),
            ("__floor__", itself),
            ("__ceil__", itself),
        ],
    );
    getters(
        &INT_TYPE,
        &[
            ("real", itself),
            ("numerator", itself),
            ("imag", |_| Ok(int(0))),
            ("denominator", |_| Ok(int(1))),
        ],
    );
    methods(&FLOAT_TYPE, &[("__round__", round_float)]);
    methods0(
        &FLOAT_TYPE,
        &[
            ("as_integer_ratio", as_integer_ratio),
            ("is_integer", |x| Ok(boolean(value(x)?.fract() == 0.0))),
            ("__trunc__", |x| whole(value(x)?)),
            ("__floor__", |x| whole(value(x)?.floor())),
            ("__ceil__", |x| whole(value(x)?.ceil())),
        ],
    );
    getters(
        &FLOAT_TYPE,
        &[("real", |x| value(x).map(float)), ("imag", |_| Ok(float(0.0)))],
    );
}
