//! `nb_index`, `nb_int` and `nb_float`: asking an object to be a number.

use object_header::{Owned, PyObject};
use type_object::{PyResult, PyTypeObject, TYPE_ERROR, downcast, raise, type_of};

use crate::support::{CONVERTED, not_a_number, too_large_for_index};
use crate::{INT_TYPE, PyFloatObject, PyLongObject, int_as, number_slot};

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
pub fn index(obj: &PyObject) -> PyResult<Owned<PyLongObject>> {
    if let Some(already) = downcast::<PyLongObject>(obj) {
        return int_as(&INT_TYPE, already);
    }
    let Some(nb_index) = number_slot(obj, |nb| &nb.nb_index) else {
        let ty = type_of(obj);
        raise!(TYPE_ERROR, "'{ty}' object cannot be interpreted as an integer");
    };
    must_be_int("__index__", nb_index(obj)?)
}

/// Whether [`index`] has a slot to call.
pub fn has_index(obj: &PyObject) -> bool {
    number_slot(obj, |nb| &nb.nb_index).is_some()
}

/// `PyNumber_AsSsize_t`: [`index`] as a machine word, raising `overflow` if too large.
pub fn index_as_isize(obj: &PyObject, overflow: &PyTypeObject) -> PyResult<isize> {
    let n = index(obj)?;
    n.to_isize().ok_or_else(|| too_large_for_index(obj, &n, overflow))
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
        CONVERTED.get()(format_args!("{}.__float__", type_of(obj)), &result.ob_base)?;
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
    CONVERTED.get()(format_args!("{method}"), &result)?;
    int_as(&INT_TYPE, int)
}
