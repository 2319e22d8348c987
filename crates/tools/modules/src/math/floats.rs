//! The functions of floats. Like CPython, we leave the last digit to the C library.

#![cfg_attr(
    target_family = "wasm",
    expect(clippy::redundant_closure, reason = "elsewhere they wrap C's functions")
)]

use built_ins::values::numbers::whole;

use super::gamma::{gamma, log_gamma};

/// What Rust's library lacks, or works out for itself and rounds differently.
#[cfg(not(target_family = "wasm"))]
mod c {
    // SAFETY: these are C's signatures, and any argument is allowed.
    unsafe extern "C" {
        pub safe fn acosh(x: f64) -> f64;
        pub safe fn asinh(x: f64) -> f64;
        pub safe fn atanh(x: f64) -> f64;
        pub safe fn erf(x: f64) -> f64;
        pub safe fn erfc(x: f64) -> f64;
    }
}
#[cfg(target_family = "wasm")]
use libm as c;

use crate::prelude::*;

/// Rust links a `cbrt` of its own ahead of the C library's, which rounds differently.
fn cbrt(x: f64) -> f64 {
    #[cfg(unix)]
    {
        type Root = Option<extern "C" fn(f64) -> f64>;
        // SAFETY: the address is NULL, or that of a function with this signature.
        let root: Root = unsafe {
            std::mem::transmute(libc::dlsym(libc::RTLD_NEXT, c"cbrt".as_ptr()))
        };
        if let Some(root) = root {
            return root(x);
        }
    }
    x.cbrt()
}

const UNIT: &str = "a number in range from -1 up to 1";
const FINITE: &str = "a finite input";
const POSITIVE: &str = "a positive input";
const NO_POLE: &str = "a noninteger or positive integer";

fn out_of_domain<T>() -> PyResult<T> {
    raise!(VALUE_ERROR, "math domain error")
}

fn out_of_range<T>() -> PyResult<T> {
    raise!(OVERFLOW_ERROR, "math range error")
}

fn unexpected<T>(wanted: &str, x: f64) -> PyResult<T> {
    raise!(VALUE_ERROR, "expected {wanted}, got {}", float_text(x))
}

/// A function that takes only `wanted`, and gives a NaN or an infinity for the rest.
fn partial(obj: &PyObject, f: fn(f64) -> f64, wanted: &str) -> PyResult {
    let x = real_argument(obj)?;
    match f(x) {
        y if y.is_nan() && !x.is_nan() || y.is_infinite() && x.is_finite() => {
            unexpected(wanted, x)
        }
        y => Ok(float(y)),
    }
}

/// A function that takes any number, though its result may be too large.
fn total(obj: &PyObject, f: fn(f64) -> f64) -> PyResult {
    let x = real_argument(obj)?;
    match f(x) {
        y if y.is_infinite() && x.is_finite() => out_of_range(),
        y => Ok(float(y)),
    }
}

fn unless_pole(obj: &PyObject, f: fn(f64) -> f64) -> PyResult {
    match real_argument(obj)? {
        x if x <= 0.0 && x.fract() == 0.0 => unexpected(NO_POLE, x),
        x if !x.is_finite() => partial(&float(x), f, NO_POLE),
        x => total(&float(x), f),
    }
}

fn of_two(a: &PyObject, b: &PyObject, f: fn(f64, f64) -> f64) -> PyResult {
    let (x, y) = (real_argument(a)?, real_argument(b)?);
    match f(x, y) {
        z if z.is_nan() && !x.is_nan() && !y.is_nan() => out_of_domain(),
        z if z.is_infinite() && x.is_finite() && y.is_finite() => {
            if x == 0.0 {
                out_of_domain()
            } else {
                out_of_range()
            }
        }
        z => Ok(float(z)),
    }
}

/// An integer too large for a float is split into a fraction and a power of two.
fn logarithm(obj: &PyObject, f: fn(f64) -> f64) -> PyResult {
    let Some(n) = downcast::<PyLongObject>(obj) else {
        return partial(obj, f, POSITIVE);
    };
    if n.is_negative() || n.digits().is_empty() {
        raise!(VALUE_ERROR, "expected {POSITIVE}");
    } else if let Some(x) = catch(&OVERFLOW_ERROR, n.to_f64())? {
        return Ok(float(f(x)));
    }
    let n = n.to_big();
    let dropped = n.bits() - 63;
    let is_inexact = n.trailing_zeros() < Some(dropped);
    let top = u64::try_from(n >> dropped).unwrap_or(0) | u64::from(is_inexact);
    let (fraction, exponent) = libm::frexp(top as f64);
    Ok(float(f(fraction) + f(2.0) * (dropped as f64 + f64::from(exponent))))
}

fn log(_: &PyObject, args: Args) -> PyResult {
    let [x, base] = signature("math.log", ["", ""], 1, args)?;
    let natural = logarithm(x.unwrap_or(&NONE), f64::ln)?;
    let Some(base) = base else { return Ok(natural) };
    binary_op(Op::TrueDivide, &natural, &*logarithm(base, f64::ln)?)
}

fn rounded(obj: &PyObject, dunder: &'static str, f: fn(f64) -> f64) -> PyResult {
    let is_plain = type_of(obj).is(&FLOAT_TYPE);
    match if is_plain { None } else { lookup_special(obj, dunder)? } {
        Some(method) => call(&method, &[]),
        None => whole(f(real_argument(obj)?)),
    }
}

fn trunc(obj: &PyObject) -> PyResult {
    match lookup_special(obj, "__trunc__")? {
        Some(method) => call(&method, &[]),
        None => {
            raise!(TYPE_ERROR, "type {} doesn't define __trunc__ method", type_of(obj))
        }
    }
}

fn ldexp(x: &PyObject, exponent: &PyObject) -> PyResult {
    let x = real_argument(x)?;
    if downcast::<PyLongObject>(exponent).is_none() {
        raise!(TYPE_ERROR, "Expected an int as second argument to ldexp.");
    }
    match libm::ldexp(x, clipped(exponent)?.clamp(-5000, 5000) as i32) {
        y if y.is_infinite() && x.is_finite() => out_of_range(),
        y => Ok(float(y)),
    }
}

fn fma(operands: [&PyObject; 3]) -> PyResult {
    let [x, y, z] = operands;
    let all @ [x, y, z] = [real_argument(x)?, real_argument(y)?, real_argument(z)?];
    match x.mul_add(y, z) {
        sum if sum.is_nan() && !all.iter().any(|x| x.is_nan()) => {
            raise!(VALUE_ERROR, "invalid operation in fma")
        }
        sum if sum.is_infinite() && all.iter().all(|x| x.is_finite()) => {
            raise!(OVERFLOW_ERROR, "overflow in fma")
        }
        sum => Ok(float(sum)),
    }
}

fn ulp(x: f64) -> f64 {
    match x.abs() {
        size if !size.is_finite() => size,
        f64::MAX => f64::MAX - f64::MAX.next_down(),
        size => size.next_up() - size,
    }
}

fn isclose(_: &PyObject, args: Args) -> PyResult {
    let given = signature("isclose", ["a", "b", "*rel_tol", "*abs_tol"], 2, args)?;
    let read = |i: usize, usual| given[i].map_or(Ok(usual), real_argument);
    let (a, b, relative, absolute) =
        (read(0, 0.0)?, read(1, 0.0)?, read(2, 1e-9)?, read(3, 0.0)?);
    if relative < 0.0 || absolute < 0.0 {
        raise!(VALUE_ERROR, "tolerances must be non-negative");
    }
    let limits = [(relative * a).abs(), (relative * b).abs(), absolute];
    let is_near = a.is_finite()
        && b.is_finite()
        && limits.iter().any(|&limit| (b - a).abs() <= limit);
    Ok(boolean(a == b || is_near))
}

fn nextafter(_: &PyObject, args: Args) -> PyResult {
    let [x, y, steps] = with_nones("nextafter", ["", "", "*steps"], 2, args)?;
    let (x, y) = (real_argument(x)?, real_argument(y)?);
    let steps = if steps.is(&NONE) { 1.into() } else { index(steps)?.to_big() };
    if steps < BigInt::ZERO {
        raise!(VALUE_ERROR, "steps must be a non-negative integer");
    }
    let steps = i128::from(u64::try_from(steps).unwrap_or(u64::MAX));
    // Floats of one sign lie in the order of their bits.
    let rank = |x: f64| i128::from(x.abs().to_bits()) * if x < 0.0 { -1 } else { 1 };
    let (from, distance) = (rank(x), rank(y) - rank(x));
    let reached = from + steps * distance.signum();
    let size = f64::from_bits(reached.unsigned_abs() as u64);
    Ok(float(match reached {
        _ if steps == 0 || x.is_nan() => x,
        _ if y.is_nan() || steps > distance.abs() => y,
        0 => size.copysign(x),
        _ => size.copysign(reached as f64),
    }))
}

pub static FUNCTIONS: &[PyMethodDef] = functions! { "math":
    "acos"(x) => partial(x, f64::acos, UNIT),
    "acosh"(x) => partial(x, |x| c::acosh(x), "argument value not less than 1"),
    "asin"(x) => partial(x, f64::asin, UNIT),
    "asinh"(x) => total(x, |x| c::asinh(x)),
    "atan"(x) => total(x, f64::atan),
    "atan2"(y, x) => of_two(y, x, f64::atan2),
    "atanh"(x) => partial(x, |x| c::atanh(x), "a number between -1 and 1"),
    "cbrt"(x) => total(x, cbrt),
    "ceil"(x) => rounded(x, "__ceil__", f64::ceil),
    "copysign"(x, y) => of_two(x, y, f64::copysign),
    "cos"(x) => partial(x, f64::cos, FINITE),
    "cosh"(x) => total(x, f64::cosh),
    "degrees"(x) => Ok(float(real_argument(x)? * (180.0 / std::f64::consts::PI))),
    "erf"(x) => total(x, |x| c::erf(x)),
    "erfc"(x) => total(x, |x| c::erfc(x)),
    "exp"(x) => total(x, f64::exp),
    "exp2"(x) => total(x, f64::exp2),
    "expm1"(x) => total(x, f64::exp_m1),
    "fabs"(x) => total(x, f64::abs),
    "floor"(x) => rounded(x, "__floor__", f64::floor),
    "fma"(x, y, z) => fma([x, y, z]),
    "fmod"(x, y) => of_two(x, y, |x, y| x % y),
    "frexp"(x) => real_argument(x).map(libm::frexp).map(|(x, n)| tuple([float(x), int(n.into())])),
    "gamma"(x) => unless_pole(x, gamma),
    "isfinite"(x) => real_argument(x).map(f64::is_finite).map(boolean),
    "isinf"(x) => real_argument(x).map(f64::is_infinite).map(boolean),
    "isnan"(x) => real_argument(x).map(f64::is_nan).map(boolean),
    "ldexp"(x, n) => ldexp(x, n),
    "lgamma"(x) => unless_pole(x, log_gamma),
    "log10"(x) => logarithm(x, f64::log10),
    "log1p"(x) => partial(x, f64::ln_1p, "argument value > -1"),
    "log2"(x) => logarithm(x, f64::log2),
    "modf"(x) => real_argument(x).map(libm::modf).map(|(x, n)| tuple([x, n].map(float))),
    "pow"(x, y) => of_two(x, y, f64::powf),
    "radians"(x) => total(x, f64::to_radians),
    "remainder"(x, y) => of_two(x, y, libm::remainder),
    "sin"(x) => partial(x, f64::sin, FINITE),
    "sinh"(x) => total(x, f64::sinh),
    "sqrt"(x) => partial(x, f64::sqrt, "a nonnegative input"),
    "tan"(x) => partial(x, f64::tan, FINITE),
    "tanh"(x) => total(x, f64::tanh),
    "trunc"(x) => trunc(x),
    "ulp"(x) => total(x, ulp),
};

pub static OTHERS: &[PyMethodDef] =
    &[f("isclose", isclose), f("log", log), f("nextafter", nextafter)];
