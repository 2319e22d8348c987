//! Declaring this chapter's types, and filling in their slots.

use num_bigint::BigInt;
use object_header::{NONE, PyObject};
use type_object::{PyResult, Suite, TYPE_ERROR, UNSUPPORTED, add_type, cast, flags};
use type_object::{raise, singleton_new, static_types, type_of};

use crate::support::{bool_repr, checked_mul, checked_shl, checked_trunc, divisor};
use crate::support::{float_new, float_text, long_new, long_repr, shift_count};
use crate::{BOOL_TYPE, INT_TYPE, NOT_IMPLEMENTED, NOT_IMPLEMENTED_TYPE, Op};
use crate::{PyFloatObject, PyLongObject, PyNumberMethods, big_int, by_floats};
use crate::{by_library, float, float_add, float_divmod, float_pow, float_richcompare};
use crate::{floor_divmod, int_as, logical, long_add, long_pow};
use crate::{long_richcompare, long_true_divide};

// SAFETY: it starts with a header, and eight zero bytes are 0.0.
static_types! {
    unsafe FLOAT_TYPE: PyFloatObject = c"float", flags::BASETYPE;
}

fn big(obj: &PyObject) -> PyResult<BigInt> {
    Ok(cast::<PyLongObject>(obj)?.to_big())
}

fn plain_int(n: &PyObject) -> PyResult {
    Ok(int_as(&INT_TYPE, cast(n)?)?.into_object())
}

pub(crate) fn install_int() {
    INT_TYPE.tp_new.set(long_new);
    INT_TYPE.tp_repr.set(long_repr);
    INT_TYPE.tp_richcompare.set(long_richcompare);
    let nb = PyNumberMethods::add_to(&INT_TYPE);
    nb.nb_add.set(long_add);
    nb.nb_subtract.set(|a, b| by_library(a, b, |x, y| Ok(x - y)));
    nb.nb_multiply.set(|a, b| by_library(a, b, checked_mul));
    nb.nb_floor_divide.set(|a, b| by_library(a, b, |x, y| Ok(floor_divmod(x, y)?.0)));
    nb.nb_remainder.set(|a, b| by_library(a, b, |x, y| Ok(floor_divmod(x, y)?.1)));
    nb.nb_true_divide.set(long_true_divide);
    nb.nb_power.set(long_pow);
    nb.nb_lshift.set(|a, b| by_library(a, b, checked_shl));
    nb.nb_rshift.set(|a, b| by_library(a, b, |x, y| Ok(x >> shift_count(y)?)));
    nb.nb_and.set(|a, b| by_library(a, b, |x, y| Ok(x & y)));
    nb.nb_xor.set(|a, b| by_library(a, b, |x, y| Ok(x ^ y)));
    nb.nb_or.set(|a, b| by_library(a, b, |x, y| Ok(x | y)));
    nb.nb_negative.set(|n| big_int(&-big(n)?));
    nb.nb_invert.set(|n| big_int(&!big(n)?));
    nb.nb_absolute.set(|n| match cast::<PyLongObject>(n)? {
        value if value.is_negative() => big_int(&-value.to_big()),
        _ => plain_int(n),
    });
    nb.nb_bool.set(|n| Ok(!cast::<PyLongObject>(n)?.digits().is_empty()));
    nb.nb_float.set(|n| Ok(float(cast::<PyLongObject>(n)?.to_f64()?)));
    nb.nb_positive.set(plain_int);
    nb.nb_int.set(plain_int);
    nb.nb_index.set(plain_int);
    add_type(&INT_TYPE);
}

pub(crate) fn install_bool() {
    let nb = PyNumberMethods::add_to(&BOOL_TYPE);
    nb.nb_and.set(|a, b| logical(Op::And, a, b));
    nb.nb_xor.set(|a, b| logical(Op::Xor, a, b));
    nb.nb_or.set(|a, b| logical(Op::Or, a, b));
    BOOL_TYPE.tp_repr.set(bool_repr);
    BOOL_TYPE.tp_new.set(|_, _| raise!(UNSUPPORTED, "bool() before chapter 4"));
    add_type(&BOOL_TYPE);
    PyNumberMethods::add_to(type_of(&NONE)).nb_bool.set(|_| Ok(false));
}

fn real(obj: &PyObject) -> PyResult<f64> {
    Ok(cast::<PyFloatObject>(obj)?.value())
}

fn plain_float(x: &PyObject) -> PyResult {
    if type_of(x).is(&FLOAT_TYPE) { Ok(x.new_ref()) } else { Ok(float(real(x)?)) }
}

pub(crate) fn install_float() {
    FLOAT_TYPE.tp_new.set(float_new);
    FLOAT_TYPE.tp_repr.set(|x| Ok(float_text(real(x)?)));
    FLOAT_TYPE.tp_richcompare.set(float_richcompare);
    let nb = PyNumberMethods::add_to(&FLOAT_TYPE);
    nb.nb_add.set(float_add);
    nb.nb_subtract.set(|a, b| by_floats(a, b, |x, y| Ok(x - y)));
    nb.nb_multiply.set(|a, b| by_floats(a, b, |x, y| Ok(x * y)));
    nb.nb_true_divide.set(|a, b| by_floats(a, b, |x, y| Ok(x / divisor(y)?)));
    nb.nb_floor_divide.set(|a, b| by_floats(a, b, |x, y| Ok(float_divmod(x, y)?.0)));
    nb.nb_remainder.set(|a, b| by_floats(a, b, |x, y| Ok(float_divmod(x, y)?.1)));
    nb.nb_power.set(float_pow);
    nb.nb_negative.set(|x| Ok(float(-real(x)?)));
    nb.nb_absolute.set(|x| Ok(float(real(x)?.abs())));
    nb.nb_bool.set(|x| Ok(real(x)? != 0.0));
    nb.nb_int.set(|x| checked_trunc(real(x)?));
    nb.nb_positive.set(plain_float);
    nb.nb_float.set(plain_float);
    add_type(&FLOAT_TYPE);
}

pub(crate) fn install_not_implemented() {
    let ty = &NOT_IMPLEMENTED_TYPE;
    ty.tp_repr.set(|_| Ok("NotImplemented".into()));
    ty.tp_new.set(|ty, args| singleton_new(ty, args, &NOT_IMPLEMENTED));
    PyNumberMethods::add_to(ty).nb_bool.set(|_| {
        raise!(TYPE_ERROR, "NotImplemented should not be used in a boolean context")
    });
    add_type(ty);
}
