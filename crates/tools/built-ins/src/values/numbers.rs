//! The built-in functions of numbers, and the named attributes of `int` and `float`.

use crate::exceptions::error_with;
use num_integer::Integer;

use super::format::format_object;
use super::notation::in_units;
use crate::prelude::*;

/// `bin`, `oct` and `hex`.
pub fn in_base(function: &str, spec: &str, args: Args) -> PyResult {
    format_object(index(only_argument(function, args)?)?.as_object(), spec)
}

pub(crate) fn pow(_: &PyObject, args: Args) -> PyResult {
    let [base, exponent, modulus] = signature("pow", ["base", "exp", "mod"], 2, args)?
        .map(|given| given.unwrap_or(&NONE));
    crate::long_power(base, exponent, modulus)
        .map_or_else(|| power(base, exponent, modulus), Ok)
}

pub(crate) fn round(_: &PyObject, args: Args) -> PyResult {
    let [Some(number), digits] = signature("round", ["number", "ndigits"], 1, args)?
    else {
        unreachable!("one is required")
    };
    let rest = Args { positional: digits.as_slice(), keywords: &[] };
    if type_of(number).is(&FLOAT_TYPE) && is_specialising() {
        return round_float(number, rest);
    } else if type_of(number).is(&INT_TYPE) && is_specialising() {
        return round_int(number, rest);
    }
    match catch(&ATTRIBUTE_ERROR, lookup_special(number, "__round__"))?.flatten() {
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

/// `int(x)`.
pub fn whole(x: f64) -> PyResult {
    if x.abs() < 1e18 && is_specialising() {
        return Ok(int(x as i64));
    }
    to_int(&float(x)).map(Owned::into_object)
}

pub(crate) fn abs(_: &PyObject, args: Args) -> PyResult {
    let number = only_argument("abs", args)?;
    match (compact(number), downcast_exact::<PyFloatObject>(number)) {
        _ if !is_specialising() => absolute(number),
        (Some(0..), _) => Ok(number.new_ref()),
        (Some(n), _) => Ok(int(-n)),
        (_, Some(x)) => Ok(float(x.value().abs())),
        _ => match downcast_exact(number).map(PyLongObject::is_negative) {
            Some(false) => Ok(number.new_ref()),
            Some(true) if let Some(size) = crate::long_negative(number) => Ok(size),
            _ => absolute(number),
        },
    }
}

fn places(method: &str, args: Args) -> PyResult<Option<i64>> {
    unless_none(signature(method, [""], 0, args)?[0]).map(clipped).transpose()
}

/// Rounds `numerator / denominator` to a multiple of `10 ** -places`, halves to even.
fn round_to_tens(
    numerator: BigInt,
    denominator: BigInt,
    places: i64,
) -> PyResult<BigInt> {
    if places.unsigned_abs() > numerator.bits() {
        return Ok(BigInt::ZERO);
    }
    let unit = BigInt::from(10).pow(-places as u32);
    let divisor = denominator * &unit;
    let (quotient, remainder) = numerator.div_mod_floor(&divisor);
    let up =
        (remainder * 2u8).cmp(&divisor).then(quotient.is_odd().cmp(&false)).is_gt();
    Ok((quotient + u8::from(up)) * unit)
}

fn plain_int(obj: &PyObject) -> PyResult {
    index(obj).map(Owned::into_object)
}

fn plain_float(obj: &PyObject) -> PyResult {
    if type_of(obj).is(&FLOAT_TYPE) { Ok(obj.new_ref()) } else { value(obj).map(float) }
}

fn round_int(obj: &PyObject, args: Args) -> PyResult {
    match places("int.__round__", args)? {
        Some(places @ ..0) => big_int(&round_to_tens(big(obj)?, 1.into(), places)?),
        _ => plain_int(obj),
    }
}

fn round_float(obj: &PyObject, args: Args) -> PyResult {
    match (value(obj)?, places("float.__round__", args)?) {
        (x, None) => whole(x.round_ties_even()),
        (x, Some(places @ 0..))
            if let Some(units @ ..0x20_0000_0000_0000) =
                in_units(x, size_from(places)) =>
        {
            // Both are exact, so the quotient is the float that is nearest to the decimal.
            Ok(float((units as f64 / 10u64.pow(places as u32) as f64).copysign(x)))
        }
        (x, Some(places @ 0..)) => {
            Ok(float(format!("{x:.*}", places.min(400) as usize).parse().unwrap_or(x)))
        }
        (x, _) if !x.is_finite() => Ok(float(x)),
        (x, Some(places)) => {
            let [numerator, denominator] = ratio(x)?;
            let rounded =
                big_int(&round_to_tens(numerator, denominator, places.max(-400))?)?;
            let size = to_float(&rounded).map_err(|_| {
                PyErr::new(&OVERFLOW_ERROR, "rounded value too large to represent")
            })?;
            Ok(float(size.copysign(x)))
        }
    }
}

fn ratio(mut x: f64) -> PyResult<[BigInt; 2]> {
    if x.is_nan() {
        raise!(VALUE_ERROR, "cannot convert NaN to integer ratio");
    } else if x.is_infinite() {
        raise!(OVERFLOW_ERROR, "cannot convert Infinity to integer ratio");
    }
    let mut denominator = BigInt::from(1);
    while x.fract() != 0.0 {
        (x, denominator) = (x * 2.0, denominator * 2);
    }
    Ok([big(&*whole(x)?)?, denominator])
}

fn as_integer_ratio(obj: &PyObject) -> PyResult {
    let [numerator, denominator] = ratio(value(obj)?)?;
    Ok(tuple_of(&[&*big_int(&numerator)?, &*big_int(&denominator)?]))
}

fn float_hex(obj: &PyObject) -> PyResult {
    let x = value(obj)?;
    let sign = if x.is_sign_negative() { "-" } else { "" };
    let (exponent, fraction) = (x.abs().to_bits() >> 52, x.to_bits() & ((1 << 52) - 1));
    Ok(string(match (exponent, fraction) {
        (0x7ff, _) => repr(&float(x))?,
        (0, 0) => format!("{sign}0x0.0p+0"),
        (0, _) => format!("{sign}0x0.{fraction:013x}p-1022"),
        _ => format!("{sign}0x1.{fraction:013x}p{:+}", exponent as i64 - 1023),
    }))
}

fn bit_length(obj: &PyObject) -> PyResult {
    let Some((top, rest)) = cast::<PyLongObject>(obj)?.digits().split_last() else {
        return Ok(int(0));
    };
    Ok(int(rest.len() as i64 * i64::from(DIGIT_BITS)
        + i64::from(top.get().ilog2())
        + 1))
}

fn invert_bool(obj: &PyObject) -> PyResult {
    deprecated(
        "Bitwise inversion '~' on bool is deprecated and will be removed in Python 3.16. This \
         returns the bitwise inversion of the underlying int object and is usually not what \
         you expect from negating a bool. Use the 'not' operator for boolean negation or \
         ~int(x) if you really want the bitwise inversion of the underlying int.",
    )?;
    invert(index(obj)?.as_object())
}

pub(crate) fn install() {
    CONVERTED.set(warn_of_subclass);
    OUT_OF_RANGE.set(|number, text| {
        error_with(&OVERFLOW_ERROR, vec![int(number), string(text)])
    });
    PyNumberMethods::add_to(&BOOL_TYPE).nb_invert.set(invert_bool);
    methods(&INT_TYPE, &[("__round__", round_int)]);
    methods0(
        &INT_TYPE,
        &[
            ("bit_length", bit_length),
            ("bit_count", |n| {
                let digits = cast::<PyLongObject>(n)?.digits().iter();
                Ok(int(digits.map(|digit| i64::from(digit.get().count_ones())).sum()))
            }),
            ("as_integer_ratio", |n| Ok(tuple_of(&[&*plain_int(n)?, &int(1)]))),
            ("is_integer", |_| Ok(boolean(true))),
            ("conjugate", plain_int),
            ("__trunc__", plain_int),
            ("__floor__", plain_int),
            ("__ceil__", plain_int),
        ],
    );
    getters(
        &INT_TYPE,
        &[
            ("real", plain_int),
            ("numerator", plain_int),
            ("imag", |_| Ok(int(0))),
            ("denominator", |_| Ok(int(1))),
        ],
    );
    methods(&FLOAT_TYPE, &[("__round__", round_float)]);
    methods0(
        &FLOAT_TYPE,
        &[
            ("as_integer_ratio", as_integer_ratio),
            ("conjugate", plain_float),
            ("hex", float_hex),
            ("is_integer", |x| Ok(boolean(value(x)?.fract() == 0.0))),
            ("__trunc__", |x| whole(value(x)?)),
            ("__floor__", |x| whole(value(x)?.floor())),
            ("__ceil__", |x| whole(value(x)?.ceil())),
        ],
    );
    getters(&FLOAT_TYPE, &[("real", plain_float), ("imag", |_| Ok(float(0.0)))]);
}
