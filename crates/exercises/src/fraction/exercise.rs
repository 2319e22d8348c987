use number_methods::*;

/// The numerator and denominator of a `Fraction` or an `int`.
#[cfg(not(test))]
fn as_ratio(obj: &PyObject) -> Option<(BigInt, BigInt)> {
    todo!("write as_ratio")
}
#[cfg(test)]
fn as_ratio(obj: &PyObject) -> Option<(BigInt, BigInt)> {
    match downcast::<PyLongObject>(obj) {
        Some(whole) => Some((whole.to_big(), BigInt::from(1))),
        None => downcast::<Fraction>(obj).map(Fraction::parts),
    }
}

/// `a + b`.
#[cfg(not(test))]
pub fn fraction_add(a: &PyObject, b: &PyObject) -> PyResult {
    todo!("write fraction_add")
}
#[cfg(test)]
pub fn fraction_add(a: &PyObject, b: &PyObject) -> PyResult {
    match (as_ratio(a), as_ratio(b)) {
        (Some((p, q)), Some((r, s))) => fraction(&p * &s + &r * &q, &q * &s),
        _ => not_implemented(),
    }
}

/// `a - b`.
#[cfg(not(test))]
pub fn fraction_subtract(a: &PyObject, b: &PyObject) -> PyResult {
    todo!("write fraction_subtract")
}
#[cfg(test)]
pub fn fraction_subtract(a: &PyObject, b: &PyObject) -> PyResult {
    match (as_ratio(a), as_ratio(b)) {
        (Some((p, q)), Some((r, s))) => fraction(&p * &s - &r * &q, &q * &s),
        _ => not_implemented(),
    }
}

/// `Fraction(top, bottom)`, in its lowest terms. `bottom` must be positive.
pub fn fraction(top: BigInt, bottom: BigInt) -> PyResult {
    let (mut common, mut rest) =
        (BigInt::from(top.magnitude().clone()), bottom.clone());
    while rest != BigInt::ZERO {
        (rest, common) = (&common % &rest, rest);
    }
    let new = new_instance::<Fraction>(&FRACTION_TYPE)?;
    new.top.set(index(&*big_int(&(top / &common))?)?);
    new.bottom.set(index(&*big_int(&(bottom / &common))?)?);
    Ok(new.into_object())
}

/// One Python integer over another.
#[repr(C)]
pub struct Fraction {
    ob_base: PyObject,
    top: Field<PyLongObject>,
    bottom: Field<PyLongObject>,
}

impl Fraction {
    /// The numerator and the denominator.
    pub fn parts(&self) -> (BigInt, BigInt) {
        (self.top.get().unwrap().to_big(), self.bottom.get().unwrap().to_big())
    }
}

// SAFETY: the type goes straight into a static.
pub static FRACTION_TYPE: StaticType =
    unsafe { StaticType::new::<Fraction>(c"Fraction") };

// SAFETY: `Fraction` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Fraction {
    const TYPE: *const TypeHead = FRACTION_TYPE.address();
}
