//! The gamma function. CPython does not trust the C library with it, and uses Lanczos's
//! approximation with thirteen terms, so the same digits need the same method.

use std::f64::consts::PI;

/// Lanczos's parameter.
const G: f64 = 6.024_680_040_776_73;

/// The coefficients of the top and the bottom of the sum, lowest power first.
const TERMS: [(f64, f64); 13] = [
    (23531376880.41076, 0.0),
    (42919803642.6491, 39916800.0),
    (35711959237.35567, 120543840.0),
    (17921034426.03721, 150917976.0),
    (6039542586.352028, 105258076.0),
    (1439720407.3117216, 45995730.0),
    (248874557.86205417, 13339535.0),
    (31426415.585400194, 2637558.0),
    (2876370.6289353725, 357423.0),
    (186056.26539522348, 32670.0),
    (8071.672002365816, 1925.0),
    (210.82427775157936, 66.0),
    (2.5066282746310002, 1.0),
];

fn lanczos_sum(x: f64) -> f64 {
    let (top, bottom) = if x < 5.0 {
        TERMS
            .iter()
            .rfold((0.0, 0.0), |sum, term| (sum.0 * x + term.0, sum.1 * x + term.1))
    } else {
        TERMS
            .iter()
            .fold((0.0, 0.0), |sum, term| (sum.0 / x + term.0, sum.1 / x + term.1))
    };
    top / bottom
}

/// The sine of `x` half turns, for a positive `x`, from the nearest quarter turn.
fn sin_pi(x: f64) -> f64 {
    let turn = x % 2.0;
    match (2.0 * turn).round() {
        1.0 => (PI * (turn - 0.5)).cos(),
        2.0 => (PI * (1.0 - turn)).sin(),
        3.0 => -(PI * (turn - 1.5)).cos(),
        halves => (PI * (turn - halves / 2.0)).sin(),
    }
}

/// The caller rules out zero and the negative integers.
pub fn gamma(x: f64) -> f64 {
    let size = x.abs();
    if !x.is_finite() {
        return x + f64::INFINITY;
    } else if x.fract() == 0.0 && size <= 23.0 {
        return (1..size as u8).map(f64::from).product();
    } else if size < 1e-20 {
        return 1.0 / x;
    } else if size > 200.0 {
        return if x < 0.0 { -0.0 / sin_pi(size) } else { f64::INFINITY };
    }
    let shift = G - 0.5;
    let base = size + shift;
    let rounding = (base - size.max(shift) - size.min(shift)) * G / base;
    // A power that might overflow is applied in two halves.
    let (times, exponent) =
        if size < 140.0 { (1, size - 0.5) } else { (2, size / 2.0 - 0.25) };
    let powers = std::iter::repeat_n(base.powf(exponent), times);
    if x < 0.0 {
        let rest = -PI / sin_pi(size) / size * base.exp() / lanczos_sum(size);
        powers.fold(rest - rounding * rest, |result, power| result / power)
    } else {
        let rest = lanczos_sum(size) / base.exp();
        powers.fold(rest + rounding * rest, |result, power| result * power)
    }
}

/// The logarithm of its magnitude, likewise.
pub fn log_gamma(x: f64) -> f64 {
    let size = x.abs();
    if !x.is_finite() {
        return size;
    } else if x == 1.0 || x == 2.0 {
        return 0.0;
    } else if size < 1e-20 {
        return -size.ln();
    }
    let positive =
        lanczos_sum(size).ln() - G + (size - 0.5) * ((size + G - 0.5).ln() - 1.0);
    if x > 0.0 {
        positive
    } else {
        PI.ln() - sin_pi(size).abs().ln() - size.ln() - positive
    }
}
