//! `**` and `pow`, the one operation with three operands.

use std::ptr::fn_addr_eq;

use crate::*;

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

fn same(x: Option<TernaryFunc>, y: Option<TernaryFunc>) -> bool {
    x.zip(y).is_some_and(|(x, y)| fn_addr_eq(x, y))
}

fn ternary_op(symbol: &str, a: &PyObject, b: &PyObject, c: &PyObject) -> PyResult {
    let [left, right, third] = [a, b, c].map(|x| number_slot(x, |nb| &nb.nb_power));
    let [first, second] = order_of_asking((a, left), (b, right), same(left, right));
    let last = (c, third.filter(|_| !same(third, left) && !same(third, right)));
    for (operand, slot) in [first, second, last] {
        let Some(slot) = slot else { continue };
        trace!("Try the `**` slot of `{}`.", type_of(operand));
        if let Some(result) = answered(slot(a, b, c)?) {
            return Ok(result);
        }
    }
    if c.is(&NONE) {
        return Err(unsupported_operands(symbol, a, b));
    }
    let [a, b, c] = [a, b, c].map(type_of);
    raise!(TYPE_ERROR, "unsupported operand type(s) for {symbol}: '{a}', '{b}', '{c}'")
}
