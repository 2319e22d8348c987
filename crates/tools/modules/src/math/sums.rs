//! Sums and lengths that keep what each rounding would have lost.

use crate::prelude::*;

/// The rounded sum, and what is missing from it.
fn two_sum(a: f64, b: f64) -> (f64, f64) {
    let (large, small) = if a.abs() < b.abs() { (b, a) } else { (a, b) };
    let sum = large + small;
    (sum, small - (sum - large))
}

/// The same for a product.
fn two_product(a: f64, b: f64) -> (f64, f64) {
    (a * b, a.mul_add(b, -(a * b)))
}

/// Rounds a sum that is held exactly, in parts that do not overlap, smallest first.
fn round_parts(mut parts: Vec<f64>) -> f64 {
    let (mut sum, mut rest) = (parts.pop().unwrap_or(0.0), 0.0);
    while rest == 0.0
        && let Some(part) = parts.pop()
    {
        (sum, rest) = two_sum(sum, part);
    }
    // What looked like a tie is not one, if a smaller part leans the same way.
    let leans = parts.last().is_some_and(|next| next.signum() == rest.signum());
    let beyond = sum + 2.0 * rest;
    if leans && beyond - sum == 2.0 * rest { beyond } else { sum }
}

/// Shewchuk's exact summation.
fn fsum(_: &PyObject, args: Args) -> PyResult {
    let (mut parts, mut odd, mut infinite) = (Vec::new(), 0.0, 0.0);
    for item in iterate(only_argument("math.fsum", args)?)? {
        let mut x = real_argument(&*item?)?;
        if !x.is_finite() {
            odd += x;
            infinite += if x.is_nan() { 0.0 } else { x };
            parts.clear();
            continue;
        }
        parts.retain_mut(|part| {
            (x, *part) = two_sum(x, *part);
            *part != 0.0
        });
        if !x.is_finite() {
            raise!(OVERFLOW_ERROR, "intermediate overflow in fsum");
        }
        parts.extend(Some(x).filter(|&x| x != 0.0));
    }
    if f64::is_nan(infinite) {
        raise!(VALUE_ERROR, "-inf + inf in fsum");
    }
    Ok(float(if odd == 0.0 { round_parts(parts) } else { odd }))
}

/// The length of a vector: a scaled sum of squares, and one correction of its root.
fn norm(vector: &[f64]) -> f64 {
    let largest = vector.iter().fold(0.0, |largest, x| x.abs().max(largest));
    let exponent = libm::frexp(largest).1;
    if largest.is_finite() && vector.iter().any(|x| x.is_nan()) {
        return f64::NAN;
    } else if largest.is_infinite() || largest == 0.0 || vector.len() == 1 {
        return largest;
    } else if exponent < -1023 {
        let scaled: Vec<_> = vector.iter().map(|x| x / f64::MIN_POSITIVE).collect();
        return f64::MIN_POSITIVE * norm(&scaled);
    }
    let scale = libm::ldexp(1.0, -exponent);
    // The sum starts at one, so that it is always larger than what is added to it.
    let (mut sum, mut from_products, mut from_sums) = (1.0, 0.0, 0.0);
    let mut add_product = |a: f64, b: f64| {
        let (product, lost) = two_product(a, b);
        let next = sum + product;
        (from_products, from_sums) =
            (from_products + lost, from_sums + (sum - next + product));
        sum = next;
        sum - 1.0 + (from_products + from_sums)
    };
    let root = vector.iter().fold(0.0, |_, x| add_product(x * scale, x * scale)).sqrt();
    (root + add_product(-root, root) / (2.0 * root)) / scale
}

fn hypot(_: &PyObject, args: Args) -> PyResult {
    let vector = any_number("math.hypot", args)?.iter().map(|x| real_argument(x));
    Ok(float(norm(&vector.collect::<PyResult<Vec<_>>>()?)))
}

fn dist(_: &PyObject, args: Args) -> PyResult {
    let coordinates = |point| match downcast::<PyTupleObject>(point) {
        Some(point) => Ok(point.items().to_vec()),
        None => bounded_items(point),
    };
    let [p, q] = exactly("math.dist", args)?;
    let (p, q) = (coordinates(p)?, coordinates(q)?);
    if p.len() != q.len() {
        raise!(VALUE_ERROR, "both points must have the same number of dimensions");
    }
    let vector =
        p.iter().zip(&q).map(|(a, b)| Ok(real_argument(a)? - real_argument(b)?));
    Ok(float(norm(&vector.collect::<PyResult<Vec<_>>>()?)))
}

fn prod(_: &PyObject, args: Args) -> PyResult {
    let [iterable, start] = signature("prod", ["", "*start"], 1, args)?;
    let start = start.map_or_else(|| int(1), PyObject::new_ref);
    iterate(iterable.unwrap_or(&NONE))?
        .try_fold(start, |product, item| binary_op(Op::Multiply, &product, &*item?))
}

/// A sum of products, in three floats.
#[derive(Clone, Copy, Default)]
struct Triple(f64, f64, f64);

impl Triple {
    /// Adds a product, if the factors are a float and a plain number, and it is finite.
    fn plus(self, a: &PyObject, b: &PyObject) -> Option<Self> {
        let is_float = |x| type_of(x).is(&FLOAT_TYPE);
        let value = |x| {
            let is_plain =
                is_float(x) || type_of(x).is(&INT_TYPE) || as_bool(x).is_some();
            is_plain.then(|| real_argument(x).ok())?
        };
        let (product, lost) = two_product(value(a)?, value(b)?);
        let ((high, carried), (middle, first)) =
            (two_sum(self.0, product), two_sum(self.1, lost));
        let (middle, second) = two_sum(middle, carried);
        let counts = high.is_finite() && (is_float(a) || is_float(b));
        counts.then_some(Self(high, middle, self.2 + first + second))
    }

    fn rounded(self) -> Owned {
        let (sum, lost) = two_sum(self.1, self.0);
        float(self.2 + lost + sum)
    }
}

/// Only floats that follow nothing but small integers get the extra precision.
fn sumprod(_: &PyObject, args: Args) -> PyResult {
    let [p, q] = exactly("math.sumprod", args)?;
    let (p, q) = (get_iter(p)?, get_iter(q)?);
    let next_pair = || match (iter_next(&p)?, iter_next(&q)?) {
        (Some(_), None) | (None, Some(_)) => {
            raise!(VALUE_ERROR, "Inputs are not the same length")
        }
        (a, b) => Ok(a.zip(b)),
    };
    let (mut pair, mut small, mut floats) = (next_pair()?, 0i64, None);
    let plus = |sum: i64, (a, b): &(Owned, Owned)| {
        let word = |n: &Owned| downcast_exact(n).and_then(machine_word);
        sum.checked_add(word(a)?.checked_mul(word(b)?)?)
    };
    while let Some(sum) = pair.as_ref().and_then(|pair| plus(small, pair)) {
        (small, pair) = (sum, next_pair()?);
    }
    while let Some(sum) =
        pair.as_ref().and_then(|(a, b)| Triple::plus(floats.unwrap_or_default(), a, b))
    {
        (floats, pair) = (Some(sum), next_pair()?);
    }
    let mut total = floats.map_or(Ok(int(small)), |sum| {
        binary_op(Op::Add, &int(small), &sum.rounded())
    })?;
    while let Some((a, b)) = pair {
        total = binary_op(Op::Add, &total, &*binary_op(Op::Multiply, &a, &b)?)?;
        pair = next_pair()?;
    }
    Ok(total)
}

pub static FUNCTIONS: &[PyMethodDef] = &[
    f("dist", dist),
    f("fsum", fsum),
    f("hypot", hypot),
    f("prod", prod),
    f("sumprod", sumprod),
];
