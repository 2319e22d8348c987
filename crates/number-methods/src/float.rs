//! `float`: a header and one machine double.

use crate::*;

/// A floating-point number.
#[repr(C)]
pub struct PyFloatObject {
    /// The header.
    pub ob_base: PyObject,
    /// The value. It is written once, when the object is made.
    pub ob_fval: Trusted<f64>,
}

/// `float`. CPython calls it `PyFloat_Type`.
// SAFETY: it goes in a static, and the type is this struct's.
pub static FLOAT_TYPE: StaticType = unsafe {
    StaticType::new::<PyFloatObject>(c"float")
        .with_flags(flags::BASETYPE)
        .recycling::<PyFloatObject>()
};

// SAFETY: it starts with a header, and eight zero bytes are 0.0.
unsafe impl Layout for PyFloatObject {
    const TYPE: *const TypeHead = FLOAT_TYPE.address();
}

impl PyFloatObject {
    /// The value.
    #[inline]
    pub fn value(&self) -> f64 {
        self.ob_fval.get()
    }
}

/// `PyFloat_FromDouble`: a Python float with this value.
///
/// ```
/// use number_methods::*;
///
/// run(|| {
///     assert_eq!(repr(&float(1e16))?, "1e+16");
///     Ok(())
/// });
/// ```
#[inline]
pub fn float(value: f64) -> Owned {
    // SAFETY: a float has only the one field to write.
    let recycled = unsafe { recycled(0, 0).map(|new| filled(new, value)) };
    recycled.unwrap_or_else(|| fresh_float(value))
}

#[cold]
#[inline(never)]
fn fresh_float(value: f64) -> Owned {
    float_as(&FLOAT_TYPE, value).expect("out of memory")
}

fn float_as(ty: &PyTypeObject, value: f64) -> PyResult {
    // SAFETY: nobody else has seen the object yet.
    Ok(unsafe { filled(new_instance(ty)?, value) })
}

#[inline]
unsafe fn filled(new: Owned<PyFloatObject>, value: f64) -> Owned {
    // SAFETY: the caller has only just made it.
    unsafe { new.ob_fval.set(value) };
    new.into_object()
}

fn float_new(ty: &PyTypeObject, args: Args) -> PyResult {
    match args.for_constructor(&FLOAT_TYPE, ty)? {
        Some(obj) if ty.is(&FLOAT_TYPE) && type_of(obj).is(ty) => Ok(obj.new_ref()),
        Some(obj) => float_as(ty, to_float(obj)?),
        None => float_as(ty, 0.0),
    }
}

pub(crate) fn install_float() {
    FLOAT_TYPE.tp_new.set(float_new);
    FLOAT_TYPE.tp_repr.set(|x| Ok(float_text(cast::<PyFloatObject>(x)?.value())));
    FLOAT_TYPE.tp_richcompare.set(float_richcompare);
    float_math::fill_float_suite(PyNumberMethods::add_to(&FLOAT_TYPE));
    add_type(&FLOAT_TYPE);
}
