//! Complex arithmetic, rounded as CPython rounds it.
//!
//! A real operand is never given an imaginary part, which would spoil the sign of a zero
//! or turn an infinity into a NaN. Annex G of the C standard has the rules.

use crate::prelude::*;

/// The value of a complex number.
#[derive(Clone, Copy, PartialEq)]
pub struct Complex {
    /// The real part.
    pub re: f64,
    /// The imaginary part.
    pub im: f64,
}

/// The operands of an operator, at least one of which is complex.
pub enum Operands {
    Both(Complex, Complex),
    RealLeft(f64, Complex),
    RealRight(Complex, f64),
}

const ONE: Complex = Complex { re: 1.0, im: 0.0 };

impl Complex {
    pub(super) fn map(self, f: impl Fn(f64) -> f64) -> Self {
        Self { re: f(self.re), im: f(self.im) }
    }

    pub(super) fn conjugate(self) -> Self {
        Self { im: -self.im, ..self }
    }

    pub(super) fn is_zero(self) -> bool {
        self.re == 0.0 && self.im == 0.0
    }

    fn is_infinite(self) -> bool {
        self.re.is_infinite() || self.im.is_infinite()
    }

    fn is_finite(self) -> bool {
        self.re.is_finite() && self.im.is_finite()
    }

    fn is_all_nan(self) -> bool {
        self.re.is_nan() && self.im.is_nan()
    }

    /// Which way an infinity lies, in ones and zeros.
    fn direction(self) -> Self {
        self.map(|x| f64::from(x.is_infinite()).copysign(x))
    }

    fn plain_product(self, w: Self) -> Self {
        Self {
            re: self.re * w.re - self.im * w.im,
            im: self.re * w.im + self.im * w.re,
        }
    }

    /// `self` times the conjugate of `w`, which is the top of a quotient.
    fn numerator(self, w: Self) -> Self {
        Self {
            re: self.re * w.re + self.im * w.im,
            im: self.im * w.re - self.re * w.im,
        }
    }

    fn product(self, w: Self) -> Self {
        let plain = self.plain_product(w);
        if !plain.is_all_nan() {
            return plain;
        }
        let overflowed =
            [self.re, self.im].iter().any(|x| w.map(|y| x * y).is_infinite());
        if !(self.is_infinite() || w.is_infinite() || overflowed) {
            return plain;
        }
        let tamed = |z: Self| match z.is_infinite() {
            true => z.direction(),
            false => z.map(|x| if x.is_nan() { 0f64.copysign(x) } else { x }),
        };
        tamed(self).plain_product(tamed(w)).map(|x| f64::INFINITY * x)
    }

    /// Smith's method divides through by the larger part, so as not to overflow. This gives
    /// the ratio of the parts, the divisor that is left, and whether the real is larger.
    fn as_divisor(self) -> PyResult<(f64, f64, bool)> {
        if self.is_zero() {
            raise!(ZERO_DIVISION_ERROR, "division by zero");
        }
        let is_real = self.re.abs() >= self.im.abs();
        let (large, small) =
            if is_real { (self.re, self.im) } else { (self.im, self.re) };
        let ratio = small / large;
        Ok((ratio, large + small * ratio, is_real))
    }

    fn quotient(self, w: Self) -> PyResult<Self> {
        let ((ratio, divisor, is_real), Self { re, im }) = (w.as_divisor()?, self);
        let top = match is_real {
            true => Self { re: re + im * ratio, im: im - re * ratio },
            false => Self { re: re * ratio + im, im: im * ratio - re },
        };
        Ok(match top.map(|x| x / divisor) {
            plain if !plain.is_all_nan() => plain,
            _ if self.is_infinite() && w.is_finite() => {
                self.direction().numerator(w).map(|x| f64::INFINITY * x)
            }
            _ if w.is_infinite() && self.is_finite() => {
                self.numerator(w.direction()).map(|x| 0.0 * x)
            }
            plain => plain,
        })
    }

    /// `x / self`.
    fn divided_into(self, x: f64) -> PyResult<Self> {
        let (ratio, divisor, is_real) = self.as_divisor()?;
        let (re, im) = if is_real { (x, -x * ratio) } else { (x * ratio, -x) };
        let plain = Self { re, im }.map(|top| top / divisor);
        if plain.is_all_nan() && x.is_finite() && self.is_infinite() {
            return Ok(self.direction().conjugate().map(|y| 0.0 * (x * y)));
        }
        Ok(plain)
    }

    fn whole_power(self, n: i32) -> Option<Self> {
        let (mut result, mut square, mut bits) = (ONE, self, n.unsigned_abs());
        while bits > 0 {
            if bits % 2 == 1 {
                result = result.product(square);
            }
            (square, bits) = (square.product(square), bits / 2);
        }
        if n > 0 { Some(result) } else { ONE.quotient(result).ok() }
    }

    fn polar_power(self, w: Self) -> Option<Self> {
        if self.is_zero() {
            return (w.im == 0.0 && (w.re >= 0.0 || w.re.is_nan()))
                .then_some(Self { re: 0.0, im: 0.0 });
        }
        let (radius, angle) = (self.re.hypot(self.im), self.im.atan2(self.re));
        let (mut length, mut phase) = (radius.powf(w.re), angle * w.re);
        if w.im != 0.0 {
            length *= (-angle * w.im).exp();
            phase += w.im * radius.ln();
        }
        // The C library objects to the sine of an infinity, and CPython passes that on.
        (!phase.is_infinite())
            .then(|| Self { re: length * phase.cos(), im: length * phase.sin() })
    }

    pub(super) fn power(self, w: Self) -> PyResult<Self> {
        let is_small_whole = w.im == 0.0 && w.re.fract() == 0.0 && w.re.abs() <= 100.0;
        match if is_small_whole {
            self.whole_power(w.re as i32)
        } else {
            self.polar_power(w)
        } {
            None => raise!(ZERO_DIVISION_ERROR, "zero to a negative or complex power"),
            Some(z) if z.is_infinite() => {
                raise!(OVERFLOW_ERROR, "complex exponentiation")
            }
            Some(z) => Ok(z),
        }
    }

    pub(super) fn magnitude(self) -> PyResult<f64> {
        let size = self.re.hypot(self.im);
        if self.is_finite() && size.is_infinite() {
            raise!(OVERFLOW_ERROR, "absolute value too large");
        }
        Ok(size)
    }
}

impl Operands {
    pub fn sum(self) -> PyResult<Complex> {
        Ok(match self {
            Self::Both(z, w) => Complex { re: z.re + w.re, im: z.im + w.im },
            Self::RealLeft(x, z) | Self::RealRight(z, x) => {
                Complex { re: z.re + x, ..z }
            }
        })
    }

    pub fn difference(self) -> PyResult<Complex> {
        Ok(match self {
            Self::Both(z, w) => Complex { re: z.re - w.re, im: z.im - w.im },
            Self::RealLeft(x, z) => Complex { re: x - z.re, im: -z.im },
            Self::RealRight(z, x) => Complex { re: z.re - x, ..z },
        })
    }

    pub fn product(self) -> PyResult<Complex> {
        Ok(match self {
            Self::Both(z, w) => z.product(w),
            Self::RealLeft(x, z) | Self::RealRight(z, x) => z.map(|part| part * x),
        })
    }

    pub fn quotient(self) -> PyResult<Complex> {
        match self {
            Self::Both(z, w) => z.quotient(w),
            Self::RealLeft(x, z) => z.divided_into(x),
            Self::RealRight(_, 0.0) => raise!(ZERO_DIVISION_ERROR, "division by zero"),
            Self::RealRight(z, x) => Ok(z.map(|part| part / x)),
        }
    }
}
