//! When an operation on an immutable value changes nothing, CPython often returns that
//! very object, and `is` can tell.

use crate::prelude::*;

/// A string with this text: `original` itself, if it is a plain one that has it.
pub fn string_like(original: &PyObject, text: &str) -> Owned {
    let is_same = |own: &str| std::ptr::eq(own, text) || own == text;
    if type_of(original).is(&STR_TYPE) && as_str(original).is_some_and(is_same) {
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
