//! Hashing, and how equal numbers of different types come to hash alike.

use number_methods::{DIGIT_BITS, PyFloatObject, PyLongObject};
use object_header::{PyObject, trace};
use type_object::{PyResult, TYPE_ERROR, cast, raise, recursing, type_of};

use crate::{Items, PyTupleObject};

/// A number hashes to its value modulo this prime.
const MODULUS: u128 = (1 << 61) - 1;

/// `PyObject_Hash`: `hash(obj)`.
///
/// ```
/// use containers::*;
///
/// run(|| {
///     assert_eq!(hash(&float(7.0))?, hash(&int(7))?);
///     Ok(())
/// });
/// ```
pub fn hash(obj: &PyObject) -> PyResult<i64> {
    type_of(obj).tp_hash.get().unwrap_or(unhashable)(obj).map(never_minus_one)
}

/// C keeps -1 to mean "failed", so no object may have it.
pub fn never_minus_one(hash: i64) -> i64 {
    if hash == -1 { -2 } else { hash }
}

/// `PyObject_HashNotImplemented`: a `tp_hash` that refuses, and blocks inheritance.
pub fn unhashable(obj: &PyObject) -> PyResult<i64> {
    raise!(TYPE_ERROR, "unhashable type: '{}'", type_of(obj))
}

/// An address ends in zero bits, which would make a poor start for a hash.
pub fn address_hash(obj: &PyObject) -> PyResult<i64> {
    Ok((obj.id() as i64).rotate_right(4))
}

pub(crate) fn long_hash(obj: &PyObject) -> PyResult<i64> {
    let n = cast::<PyLongObject>(obj)?;
    let mut residue = 0;
    for digit in n.digits().iter().rev() {
        residue = ((residue << DIGIT_BITS) + u128::from(digit.get())) % MODULUS;
    }
    Ok(signed(residue, n.is_negative()))
}

/// A finite float is a whole number times a power of two, and 2⁶¹ leaves remainder 1.
pub(crate) fn float_hash(obj: &PyObject) -> PyResult<i64> {
    trace!("Hash the float, to the same value as any integer that equals it.");
    let x = cast::<PyFloatObject>(obj)?.value();
    if x.is_nan() {
        return address_hash(obj);
    } else if x.is_infinite() {
        return Ok(signed(314_159, x < 0.0));
    }
    let (whole, exponent, _) = num_traits::Float::integer_decode(x);
    Ok(signed((u128::from(whole) << exponent.rem_euclid(61)) % MODULUS, x < 0.0))
}

fn signed(residue: u128, negative: bool) -> i64 {
    never_minus_one(if negative { -(residue as i64) } else { residue as i64 })
}

/// Stirs the items' hashes together with the constants of xxHash, as CPython does.
pub(crate) fn tuple_hash(obj: &PyObject) -> PyResult<i64> {
    const PRIMES: [u64; 3] =
        [11400714785074694791, 14029467366897019727, 2870177450012600261];
    let this = cast::<PyTupleObject>(obj)?;
    if this.ob_hash.get() == -1 {
        let mut state = PRIMES[2];
        for item in this.items() {
            let lane = (recursing(|| hash(item))? as u64).wrapping_mul(PRIMES[1]);
            state = state.wrapping_add(lane).rotate_left(31).wrapping_mul(PRIMES[0]);
        }
        let result = state.wrapping_add(this.count() as u64 ^ PRIMES[2] ^ 3527539);
        this.ob_hash.set(if result == u64::MAX { 1546275796 } else { result as i64 });
    }
    Ok(this.ob_hash.get())
}
