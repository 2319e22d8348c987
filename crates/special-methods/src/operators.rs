//! A class's binary slot. Two classes share the one function, so chapter 3's dispatch
//! calls it only once, and it has to choose between `__add__` and `__radd__` itself.

use attributes::{Given, optional_attr};
use containers::same_or_equal;
use number_methods::{NOT_IMPLEMENTED, not_implemented};
use object_header::{NONE, PyObject, trace};
use type_object::{PyResult, held_type_of, type_of};

use crate::Special;
use crate::support::nb;

/// An operand, whether its type's slot is the dispatcher, and its dunder.
pub(crate) type Operand<'a> = (&'a PyObject, bool, &'static str);

/// `more` is empty, or the third argument of `pow`.
pub(crate) fn call_operator(left: Operand, right: Operand, more: Given) -> PyResult {
    let ((a, ask_left, forward), (b, ask_right, reflected)) = (left, right);
    let ask_right = ask_right && !type_of(a).is(type_of(b));
    let mut attempts = [(ask_left, a, forward, b), (ask_right, b, reflected, a)];
    if ask_left && ask_right && overrides(b, a, reflected)? {
        trace!("The subclass has its own `{reflected}`, so it goes first.");
        attempts.reverse();
    }
    for (_, this, name, other) in attempts.into_iter().filter(|attempt| attempt.0) {
        let result = match more {
            Some(modulus) => try_operator(this, name, &[other, modulus])?,
            None => try_operator(this, name, &[other])?,
        };
        // The method may have changed an operand's class.
        let same_class = name == forward && type_of(a).is(type_of(b));
        if !result.is(&NOT_IMPLEMENTED) || same_class {
            return Ok(result);
        }
    }
    not_implemented()
}

/// Whether the class of `b` derives from that of `a`, and has another method as `name`.
fn overrides(b: &PyObject, a: &PyObject, name: &'static str) -> PyResult<bool> {
    let (subclass, class) = (held_type_of(b), held_type_of(a));
    if !subclass.is_subtype(&class) {
        return Ok(false);
    }
    let Some(own) = optional_attr(&subclass, name)? else { return Ok(false) };
    let Some(theirs) = optional_attr(&class, name)? else { return Ok(true) };
    Ok(!same_or_equal(&theirs, &own)?)
}

/// A missing operator is one that declines.
pub(crate) fn try_operator(obj: &PyObject, name: &str, args: &[&PyObject]) -> PyResult {
    Special::optional(obj, name)?.map_or_else(not_implemented, |m| m.call(args))
}

pub(crate) fn slot_nb_power(a: &PyObject, b: &PyObject, m: &PyObject) -> PyResult {
    let asks = |x| nb(type_of(x)).is_some_and(|nb| nb.nb_power.holds(slot_nb_power));
    let modulus = Some(m).filter(|modulus| !modulus.is(&NONE));
    call_operator((a, asks(a), "__pow__"), (b, asks(b), "__rpow__"), modulus)
}
