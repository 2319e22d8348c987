//! When an operation on an immutable value changes nothing, CPython often returns that
//! very object, and `is` can tell.

use super::lists::length;
use crate::prelude::*;

/// A string with this text: `original` itself, if it is a plain one that has it.
pub fn string_like(original: &PyObject, text: &str) -> Owned {
    if type_of(original).is(&STR_TYPE) && as_str(original) == Some(text) {
        original.new_ref()
    } else {
        string(text)
    }
}

/// A number that CPython takes out of its object, and so hands back in a new one.
pub fn unboxed(obj: &PyObject) -> Owned {
    let whole =
        downcast_exact::<PyLongObject>(obj).and_then(|n| n.to_big().try_into().ok());
    let real = downcast_exact::<PyFloatObject>(obj).map(|x| float(x.value()));
    whole.map(int).or(real).unwrap_or_else(|| obj.new_ref())
}

/// The first of the operands that is as long as the sequence made from them.
fn or_operand(result: Owned, operands: &[&PyObject]) -> PyResult {
    for operand in operands {
        if type_of(operand).is(type_of(&result)) && length(operand)? == length(&result)?
        {
            return Ok(operand.new_ref());
        }
    }
    Ok(result)
}

pub fn install() {
    let [text, row] = [&STR_TYPE, &TUPLE_TYPE].map(|ty| PySequenceMethods::add_to(ty));
    around!(text.sq_concat, BinaryFunc, |original, a, b| or_operand(
        original(a, b)?,
        &[a, b]
    ));
    around!(row.sq_concat, BinaryFunc, |original, a, b| or_operand(
        original(a, b)?,
        &[a, b]
    ));
    around!(text.sq_repeat, SizeArgFunc, |original, a, n| or_operand(
        original(a, n)?,
        &[a]
    ));
    around!(row.sq_repeat, SizeArgFunc, |original, a, n| or_operand(
        original(a, n)?,
        &[a]
    ));
    around!(
        PyNumberMethods::add_to(&INT_TYPE).nb_absolute,
        UnaryFunc,
        |original, n| {
            if cast::<PyLongObject>(n)?.is_negative() {
                original(n)
            } else {
                index(n).map(Owned::into_object)
            }
        }
    );
}
