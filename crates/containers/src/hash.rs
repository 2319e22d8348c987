//! Hashing, and how equal numbers of different types come to hash alike.

use crate::*;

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
#[inline]
pub fn hash(obj: &PyObject) -> PyResult<i64> {
    let value = type_of(obj).tp_hash.get().unwrap_or(unhashable)(obj)?;
    Ok(never_minus_one(value))
}

/// C keeps -1 to mean "failed", so no object may have it.
#[inline]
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

fn long_hash(obj: &PyObject) -> PyResult<i64> {
    let n = cast::<PyLongObject>(obj)?;
    if let Some(small) = n.compact() {
        return Ok(never_minus_one(small));
    }
    let mut residue = 0;
    for digit in n.digits().iter().rev() {
        residue = ((residue << DIGIT_BITS) + u128::from(digit.get())) % MODULUS;
    }
    Ok(signed(residue, n.is_negative()))
}

/// A finite float is a whole number times a power of two, and 2⁶¹ leaves remainder 1.
fn float_hash(obj: &PyObject) -> PyResult<i64> {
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
pub(crate) fn hash_items(items: &[Owned]) -> PyResult<i64> {
    const PRIMES: [u64; 3] =
        [11400714785074694791, 14029467366897019727, 2870177450012600261];
    let mut state = PRIMES[2];
    for item in items {
        let lane = (recursing(|| hash(item))? as u64).wrapping_mul(PRIMES[1]);
        state = state.wrapping_add(lane).rotate_left(31).wrapping_mul(PRIMES[0]);
    }
    let result = state.wrapping_add(items.len() as u64 ^ PRIMES[2] ^ 3527539) as i64;
    Ok(if result == -1 { 1546275796 } else { result })
}

pub(crate) fn install_hashes() {
    OBJECT_TYPE.tp_hash.set(address_hash);
    INT_TYPE.tp_hash.set(long_hash);
    FLOAT_TYPE.tp_hash.set(float_hash);
    type_of(&NONE).tp_hash.set(|_| Ok(0xfca8_6420));
}
