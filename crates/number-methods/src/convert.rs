//! `nb_index`, `nb_int` and `nb_float`: asking an object to be a number.

use crate::int::int_as;
use crate::*;

/// `operator.index`: the integer that `obj` is. A float has none, however round.
///
/// ```
/// use number_methods::*;
///
/// run(|| {
///     assert_eq!(index(&boolean(true))?.compact(), Some(1));
///     assert!(error_of(index(&float(2.0))).matches(&TYPE_ERROR));
///     Ok(())
/// });
/// ```
#[inline]
pub fn index(obj: &PyObject) -> PyResult<Owned<PyLongObject>> {
    if let Some(already) = downcast::<PyLongObject>(obj) {
        return plain_int(already);
    }
    let Some(nb_index) = number_slot(obj, |nb| &nb.nb_index) else {
        let ty = type_of(obj);
        raise!(TYPE_ERROR, "'{ty}' object cannot be interpreted as an integer");
    };
    must_be_int("__index__", nb_index(obj)?)
}

/// Whether [`index`] has a slot to call.
#[inline]
pub fn has_index(obj: &PyObject) -> bool {
    number_slot(obj, |nb| &nb.nb_index).is_some()
}

/// `PyNumber_AsSsize_t`: [`index`] as a machine word, raising `overflow` if too large.
#[inline]
pub fn index_as_isize(obj: &PyObject, overflow: &PyTypeObject) -> PyResult<isize> {
    match downcast(obj).and_then(PyLongObject::compact) {
        Some(small) => Ok(small as isize),
        None => convert_to_isize(obj, overflow),
    }
}

#[inline(never)]
fn convert_to_isize(obj: &PyObject, overflow: &PyTypeObject) -> PyResult<isize> {
    let n = index(obj)?;
    let Some(word) = n.to_isize() else {
        if i64::try_from(n.to_big()).is_ok() {
            raise!(UNSUPPORTED, "a 64-bit size or position on a 32-bit machine");
        }
        raise!(overflow, "cannot fit '{}' into an index-sized integer", type_of(obj));
    };
    Ok(word)
}

/// `PyNumber_Long`: Python's `int(obj)`, which may throw information away.
///
/// ```
/// use number_methods::*;
///
/// run(|| {
///     assert_eq!(to_int(&float(-2.9))?.compact(), Some(-2));
///     Ok(())
/// });
/// ```
pub fn to_int(obj: &PyObject) -> PyResult<Owned<PyLongObject>> {
    if let Some(nb_int) = number_slot(obj, |nb| &nb.nb_int) {
        return must_be_int("__int__", nb_int(obj)?);
    }
    if has_index(obj) {
        return index(obj);
    }
    not_a_number("int", "a string, a bytes-like object or a real number", obj)
}

/// `PyNumber_Float`: the value of Python's `float(obj)`.
pub fn to_float(obj: &PyObject) -> PyResult<f64> {
    if let Some(nb_float) = number_slot(obj, |nb| &nb.nb_float) {
        let result = nb_float(obj)?;
        let Some(result) = downcast::<PyFloatObject>(&result) else {
            let (ty, got) = (type_of(obj), type_of(&result));
            raise!(TYPE_ERROR, "{ty}.__float__ returned non-float (type {got})");
        };
        return Ok(result.value());
    }
    if has_index(obj) {
        return index(obj)?.to_f64();
    }
    not_a_number("float", "a string or a real number", obj)
}

fn must_be_int(method: &str, result: Owned) -> PyResult<Owned<PyLongObject>> {
    let Some(int) = downcast::<PyLongObject>(&result) else {
        raise!(TYPE_ERROR, "{method} returned non-int (type {})", type_of(&result));
    };
    plain_int(int)
}

/// The same value as an `int` itself, where `n` may be a `bool` or another subclass.
#[inline]
fn plain_int(n: &PyLongObject) -> PyResult<Owned<PyLongObject>> {
    if type_of(&n.ob_base).is(&INT_TYPE) {
        return Ok(n.new_ref());
    }
    Ok(cast::<PyLongObject>(&*int_as(&INT_TYPE, n)?)?.new_ref())
}

fn not_a_number<T>(function: &str, wanted: &str, obj: &PyObject) -> PyResult<T> {
    if type_of(obj).has(flags::UNICODE_SUBCLASS) {
        raise!(UNSUPPORTED, "{function}() of a string");
    }
    raise!(TYPE_ERROR, "{function}() argument must be {wanted}, not '{}'", type_of(obj))
}
