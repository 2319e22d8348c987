//! The wording of this chapter's errors.

use object_header::{NONE, PyObject};
use type_object::{PyErr, PyResult, PyTypeObject, TYPE_ERROR, UNSUPPORTED};
use type_object::{ZERO_DIVISION_ERROR, flags, raise, type_of};

use crate::{Op, PyLongObject};

/// The error for an operation that nobody would take.
pub fn unsupported_operands(symbol: &str, a: &PyObject, b: &PyObject) -> PyErr {
    let (a, b) = (type_of(a), type_of(b));
    let message = format!("unsupported operand type(s) for {symbol}: '{a}' and '{b}'");
    PyErr::new(&TYPE_ERROR, message)
}

/// The same for an augmented assignment.
pub fn unsupported_inplace(op: Op, a: &PyObject, b: &PyObject) -> PyErr {
    unsupported_operands(&format!("{}=", op.symbol()), a, b)
}

pub(crate) fn unsupported_power(
    symbol: &str,
    a: &PyObject,
    b: &PyObject,
    modulus: &PyObject,
) -> PyErr {
    if modulus.is(&NONE) {
        return unsupported_operands(symbol, a, b);
    }
    let [a, b, c] = [a, b, modulus].map(type_of);
    let message =
        format!("unsupported operand type(s) for {symbol}: '{a}', '{b}', '{c}'");
    PyErr::new(&TYPE_ERROR, message)
}

pub(crate) fn division_by_zero<T>() -> PyResult<T> {
    raise!(ZERO_DIVISION_ERROR, "division by zero")
}

pub(crate) fn divisor(y: f64) -> PyResult<f64> {
    if y == 0.0 { division_by_zero() } else { Ok(y) }
}

pub(crate) fn too_large_for_index(
    obj: &PyObject,
    n: &PyLongObject,
    class: &PyTypeObject,
) -> PyErr {
    if i64::try_from(n.to_big()).is_ok() {
        return PyErr::new(
            &UNSUPPORTED,
            "a 64-bit size or position on a 32-bit machine",
        );
    }
    let ty = type_of(obj);
    PyErr::new(class, format!("cannot fit '{ty}' into an index-sized integer"))
}

pub(crate) fn not_a_number<T>(
    function: &str,
    wanted: &str,
    obj: &PyObject,
) -> PyResult<T> {
    if type_of(obj).has(flags::UNICODE_SUBCLASS) {
        raise!(UNSUPPORTED, "{function}() of a string");
    }
    raise!(TYPE_ERROR, "{function}() argument must be {wanted}, not '{}'", type_of(obj))
}
