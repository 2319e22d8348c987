//! `bool`: a subtype of `int` with two instances.

use crate::small_ints::StaticInt;
use crate::*;

/// `bool`. It lacks `BASETYPE`, so there can never be a third value.
// SAFETY: it goes in a static.
pub static BOOL_TYPE: StaticType = unsafe { StaticType::subtype(c"bool", &INT_TYPE) };

// SAFETY: they go in a static, and a `bool` is laid out as an `int`.
static BOOLS: Guarded<[StaticInt; 2]> = unsafe {
    Guarded::new([StaticInt::new(&BOOL_TYPE, 0, 0), StaticInt::new(&BOOL_TYPE, 1, 0)])
};

/// `PyBool_FromLong`: `True` or `False`.
#[inline]
pub fn boolean(value: bool) -> Owned {
    BOOLS[usize::from(value)].long.ob_base.new_ref()
}

/// Which of the two `obj` is, if it is either.
#[inline]
pub fn as_bool(obj: &PyObject) -> Option<bool> {
    type_of(obj).is(&BOOL_TYPE).then(|| obj.is(&BOOLS[1].long.ob_base))
}

/// Two bools give a bool. Anything else is `int`'s business.
fn logical(op: Op, a: &PyObject, b: &PyObject, f: fn(bool, bool) -> bool) -> PyResult {
    match (as_bool(a), as_bool(b)) {
        (Some(x), Some(y)) => Ok(boolean(f(x, y))),
        _ => int_slot(op)(a, b),
    }
}

fn int_slot(op: Op) -> BinaryFunc {
    let slot = op.slot(PyNumberMethods::add_to(&INT_TYPE));
    slot.get().unwrap_or(|_, _| not_implemented())
}

pub(crate) fn install_bool() {
    let nb = PyNumberMethods::add_to(&BOOL_TYPE);
    nb.nb_and.set(|a, b| logical(Op::And, a, b, |x, y| x & y));
    nb.nb_xor.set(|a, b| logical(Op::Xor, a, b, |x, y| x ^ y));
    nb.nb_or.set(|a, b| logical(Op::Or, a, b, |x, y| x | y));
    BOOL_TYPE
        .tp_repr
        .set(|b| Ok(if as_bool(b) == Some(true) { "True" } else { "False" }.into()));
    BOOL_TYPE.tp_new.set(|_, _| raise!(UNSUPPORTED, "bool() before chapter 4"));
    add_type(&BOOL_TYPE);
    PyNumberMethods::add_to(type_of(&NONE)).nb_bool.set(|_| Ok(false));
}
