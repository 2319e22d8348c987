//! `bool`: a subtype of `int` with two instances.

use object_header::{Guarded, Owned, PyObject};
use type_object::{PyResult, StaticType, type_of};

use crate::{INT_TYPE, Op, StaticInt, slot_of};

/// `bool`. It lacks `BASETYPE`, so there can never be a third value.
// SAFETY: it goes in a static.
pub static BOOL_TYPE: StaticType = unsafe { StaticType::subtype(c"bool", &INT_TYPE) };

// SAFETY: they go in a static, and a `bool` is laid out as an `int`.
static BOOLS: Guarded<[StaticInt; 2]> = unsafe {
    Guarded::new([StaticInt::new(&BOOL_TYPE, 0, 0), StaticInt::new(&BOOL_TYPE, 1, 0)])
};

/// `PyBool_FromLong`: `True` or `False`.
pub fn boolean(value: bool) -> Owned {
    BOOLS[usize::from(value)].long.ob_base.new_ref()
}

/// Which of the two `obj` is, if it is either.
pub fn as_bool(obj: &PyObject) -> Option<bool> {
    type_of(obj).is(&BOOL_TYPE).then(|| obj.is(&BOOLS[1].long.ob_base))
}

/// Two bools give a bool. Anything else is `int`'s business.
pub(crate) fn logical(op: Op, a: &PyObject, b: &PyObject) -> PyResult {
    match (op, as_bool(a), as_bool(b)) {
        (Op::And, Some(x), Some(y)) => Ok(boolean(x & y)),
        (Op::Xor, Some(x), Some(y)) => Ok(boolean(x ^ y)),
        (Op::Or, Some(x), Some(y)) => Ok(boolean(x | y)),
        _ => slot_of(&INT_TYPE, op)(a, b),
    }
}
