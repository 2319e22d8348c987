//! The functions of integers.

use num_integer::Integer;

use crate::prelude::*;

fn whole(obj: &PyObject) -> PyResult<BigInt> {
    Ok(index(obj)?.to_big())
}

/// The product of `length` numbers from `top` down. Halving keeps the factors balanced.
fn falling(top: &BigInt, length: u64) -> BigInt {
    if length <= 8 {
        return (0..length).map(|i| top - i).product();
    }
    falling(top, length / 2) * falling(&(top - length / 2), length - length / 2)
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
    let Some((n, k)) = choosing(n, k)? else { return Ok(int(0)) };
    let (k, what) = ((&n - &k).min(k), "min(n - k, k) must");
    big_int(&(checked_falling(&n, &k, what)? / checked_falling(&k, &k, what)?))
}

fn isqrt(n: &PyObject) -> PyResult {
    match whole(n)? {
        n if n < BigInt::ZERO => {
            raise!(VALUE_ERROR, "isqrt() argument must be nonnegative")
        }
        n => big_int(&n.sqrt()),
    }
}

/// Euclid's method, which is quick where the library's is slow: for unequal sizes.
fn gcd(mut a: BigInt, mut b: BigInt) -> BigInt {
    while b != BigInt::ZERO {
        if let (Ok(a), Ok(b)) =
            (u64::try_from(a.magnitude()), u64::try_from(b.magnitude()))
        {
            return a.gcd(&b).into();
        }
        (b, a) = (a % &b, b);
    }
    a.into_parts().1.into()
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
    f("gcd", |_, args| combine("math.gcd", args, 0, gcd)),
    f("lcm", |_, args| combine("math.lcm", args, 1, lcm)),
    f("perm", perm),
];
