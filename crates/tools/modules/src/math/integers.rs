//! The functions of integers.

use crate::prelude::*;

fn whole(obj: &PyObject) -> PyResult<BigInt> {
    Ok(index(obj)?.to_big())
}

fn as_word(obj: &PyObject) -> Option<i64> {
    downcast(obj).and_then(machine_word)
}

/// The product of `length` numbers from `top` down. Halving keeps the factors balanced.
fn falling(top: &BigInt, length: u64) -> BigInt {
    match (u64::try_from(top), length) {
        (Ok(top), ..=64) => {
            // Factors are gathered in a word, until it is full.
            let (mut product, mut word) = (BigInt::from(1), 1u64);
            for factor in (0..length).map(|i| top - i) {
                word = word.checked_mul(factor).unwrap_or_else(|| {
                    product *= word;
                    factor
                });
            }
            product * word
        }
        (_, ..=8) => (0..length).map(|i| top - i).product(),
        _ => {
            falling(top, length / 2) * falling(&(top - length / 2), length - length / 2)
        }
    }
}

/// The same, unless the number of factors or the result is too large.
fn checked_falling(top: &BigInt, length: &BigInt, what: &str) -> PyResult<BigInt> {
    let Ok(length) = i64::try_from(length).map(i64::unsigned_abs) else {
        raise!(OVERFLOW_ERROR, "{what} not exceed {}", i64::MAX)
    };
    if top.bits().saturating_mul(length) > MAX_INT_BITS {
        unsupported!("integers of more than {MAX_INT_BITS} bits");
    }
    Ok(falling(top, length))
}

fn factorial(n: &PyObject) -> PyResult {
    let n = whole(n)?;
    if n < BigInt::ZERO {
        raise!(VALUE_ERROR, "factorial() not defined for negative values");
    }
    big_int(&checked_falling(&n, &n, "factorial() argument should")?)
}

/// `n` and `k`, unless there is no way to choose so many.
fn choosing(n: &PyObject, k: &PyObject) -> PyResult<Option<(BigInt, BigInt)>> {
    let (n, k) = (whole(n)?, whole(k)?);
    if let Some((name, _)) =
        [("n", &n), ("k", &k)].iter().find(|(_, x)| **x < BigInt::ZERO)
    {
        raise!(VALUE_ERROR, "{name} must be a non-negative integer");
    }
    Ok((k <= n).then_some((n, k)))
}

fn perm(_: &PyObject, args: Args) -> PyResult {
    let [n, k] = with_nones("math.perm", ["", ""], 1, args)?;
    if k.is(&NONE) {
        return factorial(n);
    }
    let Some((n, k)) = choosing(n, k)? else { return Ok(int(0)) };
    big_int(&checked_falling(&n, &k, "k must")?)
}

fn comb(n: &PyObject, k: &PyObject) -> PyResult {
    if let Some((n, k)) = as_word(n).zip(as_word(k))
        && (0..=n).contains(&k)
        && let Some(ways) = (0..k.min(n - k))
            .try_fold(1i64, |ways, i| Some(ways.checked_mul(n - i)? / (i + 1)))
    {
        return Ok(int(ways));
    }
    let Some((n, k)) = choosing(n, k)? else { return Ok(int(0)) };
    let (k, what) = ((&n - &k).min(k), "min(n - k, k) must");
    big_int(&(checked_falling(&n, &k, what)? / checked_falling(&k, &k, what)?))
}

fn isqrt(n: &PyObject) -> PyResult {
    if let Some(n @ 0..) = as_word(n) {
        return Ok(int(n.isqrt()));
    }
    match whole(n)? {
        n if n < BigInt::ZERO => {
            raise!(VALUE_ERROR, "isqrt() argument must be nonnegative")
        }
        n => big_int(&n.sqrt()),
    }
}

/// What the next few steps of Euclid's method will make of two numbers, as multiples of
/// each, so far as their top bits can tell. This is Lehmer's idea.
fn euclid_ahead(a: &BigInt, b: &BigInt) -> [[i64; 2]; 2] {
    let [mut x, mut y] =
        [a, b].map(|n| i64::try_from(n >> (a.bits() - 61)).unwrap_or(0));
    let (mut first, mut second) = ([1, 0], [0, 1]);
    while let Some(quotient) = (x + first[0]).checked_div(y + second[0])
        && Some(quotient) == (x + first[1]).checked_div(y + second[1])
    {
        (first, second) = (second, [0, 1].map(|i| first[i] - quotient * second[i]));
        (x, y) = (y, x - quotient * y);
    }
    [first, second]
}

/// Euclid's method, which is quick where the library's is slow: for unequal sizes.
fn gcd(a: BigInt, b: BigInt) -> BigInt {
    let [mut a, mut b] = [a, b].map(|n| BigInt::from(n.into_parts().1));
    if a < b {
        (a, b) = (b, a);
    }
    while b.bits() > 64 {
        [a, b] = match euclid_ahead(&a, &b) {
            [[_, 0], _] => {
                let remainder = a % &b;
                [b, remainder]
            }
            multiples => multiples.map(|[of_a, of_b]| &a * of_a + &b * of_b),
        };
    }
    match u64::try_from(b).unwrap_or(0) {
        0 => a,
        b => word_gcd(b, u64::try_from(a % b).unwrap_or(0)).into(),
    }
}

fn word_gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

fn gcd_of_all(_: &PyObject, args: Args) -> PyResult {
    let size = |n| as_word(n)?.checked_abs();
    match (args.positional, args.keywords) {
        (&[a, b], []) if let Some((a, b)) = size(a).zip(size(b)) => {
            Ok(int(word_gcd(a as u64, b as u64) as i64))
        }
        _ => combine("math.gcd", args, 0, gcd),
    }
}

fn lcm(a: BigInt, b: BigInt) -> BigInt {
    if b == BigInt::ZERO {
        b
    } else {
        (&a / gcd(a.clone(), b.clone()) * b).into_parts().1.into()
    }
}

fn combine(
    name: &str,
    args: Args,
    start: i8,
    f: fn(BigInt, BigInt) -> BigInt,
) -> PyResult {
    let mut all = any_number(name, args)?.iter();
    big_int(&all.try_fold(start.into(), |result, n| whole(n).map(|n| f(result, n)))?)
}

pub static FUNCTIONS: &[PyMethodDef] = functions! { "math":
    "comb"(n, k) => comb(n, k),
    "factorial"(n) => factorial(n),
    "isqrt"(n) => isqrt(n),
};

pub static OTHERS: &[PyMethodDef] = &[
    f("gcd", gcd_of_all),
    f("lcm", |_, args| combine("math.lcm", args, 1, lcm)),
    f("perm", perm),
];
