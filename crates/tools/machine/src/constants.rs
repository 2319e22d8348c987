//! Turning the compiler's constants into objects, and doing its arithmetic for it.

use built_ins::complex::{as_complex, complex};
use built_ins::sets::new_frozenset;
use built_ins::values::identity::intern_constant;
use built_ins::values::slice::{ELLIPSIS, new_slice};
use compiler::{Constant, Folding};

use crate::instructions::{apply, apply_unary};
use crate::prelude::*;

/// The object for a constant. `earlier` has those for the constants that it is made of.
pub fn to_object(constant: &Constant, earlier: &[Owned]) -> PyResult {
    let part = |&id: &u32| earlier[id as usize].clone();
    let is_name =
        |text: &str| text.bytes().all(|b| b == b'_' || b.is_ascii_alphanumeric());
    Ok(match constant {
        Constant::None => none(),
        Constant::Ellipsis => ELLIPSIS.new_ref(),
        Constant::Bool(value) => boolean(*value),
        Constant::Int(value) => big_int(value)?,
        Constant::Float(bits) => float(f64::from_bits(*bits)),
        Constant::Complex(re, im) => complex(f64::from_bits(*re), f64::from_bits(*im)),
        Constant::Str(text) if is_name(text) => intern_constant(text),
        Constant::Str(text) => string(text),
        Constant::Bytes(data) => bytes(data),
        Constant::Tuple(items) => tuple(Vec::from_iter(items.iter().map(part))),
        Constant::FrozenSet(items) => new_frozenset(items.iter().map(part))?,
        Constant::Slice(bounds) => new_slice(bounds.each_ref().map(part))?,
    })
}

fn to_constant(obj: &PyObject) -> Option<Constant> {
    Some(if let Some(value) = as_bool(obj) {
        Constant::Bool(value)
    } else if let Some(n) = downcast::<PyLongObject>(obj) {
        Constant::Int(n.to_big())
    } else if let Some(x) = downcast::<PyFloatObject>(obj) {
        Constant::Float(x.value().to_bits())
    } else if let Some(z) = as_complex(obj) {
        Constant::Complex(z.re.to_bits(), z.im.to_bits())
    } else if let Some(text) = as_str(obj) {
        Constant::Str(text.into())
    } else {
        Constant::Bytes(as_bytes(obj)?.into())
    })
}

/// What an operation on constants gives, unless it raises.
pub fn fold(operation: Folding) -> Option<Constant> {
    let object = |constant: &Constant| match constant {
        Constant::Tuple(_) | Constant::FrozenSet(_) | Constant::Slice(_) => None,
        plain => to_object(plain, &[]).ok(),
    };
    let result = match operation {
        Folding::Unary(op, a) => apply_unary(op, &*object(a)?),
        Folding::Binary(op, a, b) => apply(op, false, &*object(a)?, &*object(b)?),
        Folding::Item(a, key) => get_item(&*object(a)?, &*object(key)?),
        Folding::Slice(a, [start, stop, step]) => {
            let key = new_slice([object(start)?, object(stop)?, object(step)?]).ok()?;
            get_item(&*object(a)?, &key)
        }
    };
    to_constant(&*result.ok()?)
}
