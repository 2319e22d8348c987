//! `complex`: the object, and its slots and methods.

mod arithmetic;
mod construct;
mod text;

pub use self::arithmetic::Complex;
use self::arithmetic::Operands;
use crate::prelude::*;

/// A complex number.
#[repr(C)]
pub struct PyComplexObject {
    ob_base: PyObject,
    cval: Cell<Complex>,
}

// SAFETY: all zeroes is `0j`.
static_types! {
    unsafe COMPLEX_TYPE: PyComplexObject = c"complex", flags::BASETYPE;
}

fn complex_as(ty: &PyTypeObject, value: Complex) -> PyResult {
    let new = new_instance::<PyComplexObject>(ty)?;
    new.cval.set(value);
    Ok(new.into_object())
}

/// `PyComplex_FromDoubles`.
pub fn complex(re: f64, im: f64) -> Owned {
    plain(Complex { re, im }).expect("out of memory")
}

/// The value of a complex number, or of an instance of a subclass.
pub fn as_complex(obj: &PyObject) -> Option<Complex> {
    downcast::<PyComplexObject>(obj).map(|z| z.cval.get())
}

fn plain(value: Complex) -> PyResult {
    complex_as(&COMPLEX_TYPE, value)
}

fn value(obj: &PyObject) -> PyResult<Complex> {
    Ok(cast::<PyComplexObject>(obj)?.cval.get())
}

/// The value as an instance of `complex` itself.
fn exactly(obj: &PyObject) -> PyResult {
    if type_of(obj).is(&COMPLEX_TYPE) { Ok(obj.new_ref()) } else { plain(value(obj)?) }
}

/// A float's value, or an integer's as a float.
fn real(obj: &PyObject) -> PyResult<Option<f64>> {
    match downcast::<PyFloatObject>(obj) {
        Some(x) => Ok(Some(x.value())),
        None => downcast(obj).map(PyLongObject::to_f64).transpose(),
    }
}

fn operator(
    a: &PyObject,
    b: &PyObject,
    apply: fn(Operands) -> PyResult<Complex>,
) -> PyResult {
    let operands = match (as_complex(a), as_complex(b)) {
        (Some(z), Some(w)) => Some(Operands::Both(z, w)),
        (Some(z), None) => real(b)?.map(|x| Operands::RealRight(z, x)),
        (None, Some(w)) => real(a)?.map(|x| Operands::RealLeft(x, w)),
        (None, None) => None,
    };
    operands.map_or_else(not_implemented, |operands| plain(apply(operands)?))
}

fn complex_pow(a: &PyObject, b: &PyObject, modulus: &PyObject) -> PyResult {
    let widened = |obj| match as_complex(obj) {
        None => Ok(real(obj)?.map(|re| Complex { re, im: 0.0 })),
        z => Ok(z),
    };
    let Some(base) = widened(a)? else { return not_implemented() };
    let Some(exponent) = widened(b)? else { return not_implemented() };
    if !modulus.is(&NONE) {
        raise!(VALUE_ERROR, "complex modulo");
    }
    plain(base.power(exponent)?)
}

fn complex_hash(obj: &PyObject) -> PyResult<i64> {
    let part = |x: f64| if x.is_nan() { address_hash(obj) } else { hash(&float(x)) };
    let z = value(obj)?;
    Ok(never_minus_one(part(z.re)?.wrapping_add(part(z.im)?.wrapping_mul(1_000_003))))
}

fn compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    equality(op, || {
        let z = value(a)?;
        if let Some(w) = as_complex(b) {
            return Ok(Some(z == w));
        } else if downcast::<PyLongObject>(b).is_some() {
            return Ok(Some(z.im == 0.0 && holds(&float(z.re), CompareOp::Eq, b)?));
        }
        Ok(real(b)?.map(|re| z == Complex { re, im: 0.0 }))
    })
}

fn complex_format(obj: &PyObject, spec: &PyObject) -> PyResult {
    match text_argument("__format__() argument", spec)? {
        "" => str_of(obj).map(string),
        spec => text::show(obj, value(obj)?, spec).map(string),
    }
}

pub(crate) fn install() {
    let ty = &COMPLEX_TYPE;
    ty.tp_new.set(construct::complex_new);
    ty.tp_repr.set(|obj| text::show(obj, value(obj)?, ""));
    ty.tp_hash.set(complex_hash);
    ty.tp_richcompare.set(compare);
    let nb = PyNumberMethods::add_to(ty);
    nb.nb_add.set(|a, b| operator(a, b, Operands::sum));
    nb.nb_subtract.set(|a, b| operator(a, b, Operands::difference));
    nb.nb_multiply.set(|a, b| operator(a, b, Operands::product));
    nb.nb_true_divide.set(|a, b| operator(a, b, Operands::quotient));
    nb.nb_power.set(complex_pow);
    nb.nb_negative.set(|z| plain(value(z)?.map(|x| -x)));
    nb.nb_positive.set(exactly);
    nb.nb_absolute.set(|z| value(z)?.magnitude().map(float));
    nb.nb_bool.set(|z| Ok(!value(z)?.is_zero()));
    class_methods(ty, &[("from_number", construct::from_number)]);
    methods0(
        ty,
        &[
            ("conjugate", |z| plain(value(z)?.conjugate())),
            ("__complex__", exactly),
            ("__getnewargs__", |z| value(z).map(|z| tuple([z.re, z.im].map(float)))),
        ],
    );
    methods1(ty, &[("__format__", complex_format)]);
    getters(
        ty,
        &[("real", |z| Ok(float(value(z)?.re))), ("imag", |z| Ok(float(value(z)?.im)))],
    );
    add_type(ty);
    COMPLEX_POWER.set(|a, b| complex_pow(a, b, &NONE));
}
