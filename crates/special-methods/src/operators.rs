//! A class's binary slot. Two classes share the one function, so chapter 3's dispatch
//! calls it only once, and it has to choose between `__add__` and `__radd__` itself.

use std::ptr::fn_addr_eq;

use crate::dispatch::call_or_decline;
use crate::*;

/// An operand, whether its type's slot is the dispatcher, and its dunder.
pub(crate) type Operand<'a> = (&'a PyObject, bool, &'static str);

#[inline]
pub(crate) fn call_operator(
    [left, right]: [Operand; 2],
    modulus: Option<&PyObject>,
) -> PyResult {
    let ((a, ask_left, forward), (b, ask_right, reflected)) = (left, right);
    let ask_right = ask_right && !type_of(a).is(type_of(b));
    let mut attempts = [(ask_left, a, forward, b), (ask_right, b, reflected, a)];
    if ask_left && ask_right && overrides(type_of(b), type_of(a), reflected)? {
        trace!("The subclass has its own `{reflected}`, so it goes first.");
        attempts.reverse();
    }
    for (_, this, name, other) in attempts.into_iter().filter(|attempt| attempt.0) {
        let result = match modulus {
            Some(modulus) => call_or_decline(this, name, &[other, modulus])?,
            None => call_or_decline(this, name, &[other])?,
        };
        // The method may have changed an operand's class.
        let same_class = name == forward && type_of(a).is(type_of(b));
        if !result.is(&NOT_IMPLEMENTED) || same_class {
            return Ok(result);
        }
    }
    not_implemented()
}

/// Whether `subclass` derives from `class`, and has a different method under `name`.
fn overrides(
    subclass: &PyTypeObject,
    class: &PyTypeObject,
    name: &'static str,
) -> PyResult<bool> {
    if !subclass.is_subtype(class) {
        return Ok(false);
    }
    let Some(own) = optional_attr(subclass, name)? else { return Ok(false) };
    optional_attr(class, name)?
        .map_or(Ok(true), |theirs| Ok(!same_or_equal(&theirs, &own)?))
}

#[inline(never)]
pub(crate) fn slot_nb_power(
    a: &PyObject,
    b: &PyObject,
    modulus: &PyObject,
) -> PyResult {
    let is_me = |f| fn_addr_eq(f, slot_nb_power as TernaryFunc);
    let takes_part = |x| number_slot(x, |nb| &nb.nb_power).is_some_and(is_me);
    let operands = [(a, takes_part(a), "__pow__"), (b, takes_part(b), "__rpow__")];
    call_operator(operands, Some(modulus).filter(|modulus| !modulus.is(&NONE)))
}
