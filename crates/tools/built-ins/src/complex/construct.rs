//! Calling `complex`, and `complex.from_number`.

use super::{COMPLEX_TYPE, Complex, as_complex, complex, complex_as, text};
use crate::prelude::*;

/// What the object's `__complex__` gives, if it has one.
fn converted(obj: &PyObject) -> PyResult<Option<Complex>> {
    let Some(method) = lookup_special(obj, "__complex__")? else { return Ok(None) };
    let result = call(&method, &[])?;
    match as_complex(&result) {
        None => {
            raise!(
                TYPE_ERROR,
                "__complex__ returned non-complex (type {})",
                type_of(&result)
            )
        }
        value => warn_of_subclass(format_args!("__complex__"), &result).map(|()| value),
    }
}

fn is_real(obj: &PyObject) -> bool {
    number_slot(obj, |nb| &nb.nb_float).is_some() || has_index(obj)
}

fn widened(obj: &PyObject) -> PyResult<Complex> {
    real_argument(obj).map(|re| Complex { re, im: 0.0 })
}

fn from_one(obj: &PyObject) -> PyResult<Complex> {
    if let Some(text) = as_str(obj) {
        return text::parse(obj, text);
    }
    match converted(obj)?.or(as_complex(obj)) {
        Some(value) => Ok(value),
        None if is_real(obj) => widened(obj),
        None => raise!(
            TYPE_ERROR,
            "complex() argument must be a string or a number, not {}",
            full_name(type_of(obj))?
        ),
    }
}

/// `real + imag * 1j`, where either may itself be complex.
fn from_parts(real: &PyObject, imag: Option<&PyObject>) -> PyResult<Complex> {
    let (z, w) = (converted(real)?.or(as_complex(real)), imag.and_then(as_complex));
    for (name, given, value) in [("real", Some(real), z), ("imag", imag, w)] {
        if let Some(given) = given.filter(|given| !is_real(given)) {
            let ty = full_name(type_of(given))?;
            let fault =
                format!("complex() argument '{name}' must be a real number, not {ty}");
            if value.is_none() {
                raise!(TYPE_ERROR, "{fault}");
            }
            deprecated(&fault)?;
        }
    }
    let re = z.map_or_else(|| to_float(real), |z| Ok(z.re))?;
    let Some(imag) = imag else {
        return Ok(Complex { re, im: z.map_or(0.0, |z| z.im) });
    };
    let im = w.map_or_else(|| to_float(imag), |w| Ok(w.re))?;
    Ok(Complex { re: w.map_or(re, |w| re - w.im), im: z.map_or(im, |z| im + z.im) })
}

fn is_already(class: &PyObject, obj: &PyObject) -> bool {
    class.is(&COMPLEX_TYPE) && type_of(obj).is(class)
}

pub fn complex_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let value = match (args.positional, args.keywords) {
        ([obj], []) if is_already(ty, obj) => return Ok(obj.new_ref()),
        ([obj], []) => from_one(obj)?,
        _ => {
            let [real, imag] = signature("complex", ["real", "imag"], 0, args)?;
            from_parts(real.unwrap_or(&int(0)), imag)?
        }
    };
    complex_as(ty, value)
}

pub fn from_number(class: &PyObject, args: Args) -> PyResult {
    let obj =
        only_argument(&format!("{}.from_number", qualname_of(cast(class)?)), args)?;
    if is_already(class, obj) {
        return Ok(obj.new_ref());
    }
    let z = match as_complex(obj) {
        Some(z) => z,
        None => converted(obj)?.map_or_else(|| widened(obj), Ok)?,
    };
    let plain = complex(z.re, z.im);
    if class.is(&COMPLEX_TYPE) { Ok(plain) } else { call(class, &[&plain]) }
}
