//! `**` and `pow`, the one operation with three operands.

use object_header::{NONE, PyObject, trace};
use type_object::{PyResult, type_of};

use crate::support::unsupported_power;
use crate::{answered, number_slot, order_of_asking};

/// `PyNumber_Power`: `pow(a, b, modulus)`. For `a ** b` the modulus is `None`.
///
/// ```
/// use number_methods::*;
///
/// run(|| {
///     assert_eq!(repr(&*power(&int(2), &int(10), &NONE)?)?, "1024");
///     assert_eq!(repr(&*power(&int(2), &int(10), &int(1000))?)?, "24");
///     Ok(())
/// });
/// ```
pub fn power(a: &PyObject, b: &PyObject, modulus: &PyObject) -> PyResult {
    ternary_op("** or pow()", a, b, modulus)
}

/// `PyNumber_InPlacePower`: the value that `a **= b` stores back in `a`.
pub fn inplace_power(a: &PyObject, b: &PyObject) -> PyResult {
    if let Some(slot) = number_slot(a, |nb| &nb.nb_inplace_power) {
        trace!("Try the `**=` slot of `{}`.", type_of(a));
        if let Some(result) = answered(slot(a, b, &NONE)?) {
            return Ok(result);
        }
    }
    ternary_op("**=", a, b, &NONE)
}

fn ternary_op(symbol: &str, a: &PyObject, b: &PyObject, c: &PyObject) -> PyResult {
    let [left, right, third] = [a, b, c].map(|x| number_slot(x, |nb| &nb.nb_power));
    let [first, second] = order_of_asking((a, left), (b, right));
    let last = if [left, right].contains(&third) { (c, None) } else { (c, third) };
    for (operand, slot) in [first, second, last] {
        let Some(slot) = slot else { continue };
        trace!("Try the `**` slot of `{}`.", type_of(operand));
        if let Some(result) = answered(slot(a, b, c)?) {
            return Ok(result);
        }
    }
    Err(unsupported_power(symbol, a, b, c))
}
