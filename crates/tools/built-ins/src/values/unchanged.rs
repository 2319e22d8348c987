//! When an operation on an immutable value changes nothing, CPython often returns that
//! very object, and `is` can tell.

use super::identity::distinct;
use crate::prelude::*;

fn itself(original: &PyObject, text: &str) -> Option<Owned> {
    let is_same = |own: &str| std::ptr::eq(own, text) || own == text;
    (type_of(original).is(&STR_TYPE) && as_str(original).is_some_and(is_same))
        .then(|| original.new_ref())
}

/// Part of a string: `original` itself, if it is a plain one and this is all of it.
pub fn string_like(original: &PyObject, text: &str) -> Owned {
    match as_str(original).map(str::len) == Some(text.len()) {
        true => built_from(original, text),
        false => piece(text),
    }
}

/// Text that has been cut out of a string. As in CPython, one character is shared.
pub fn piece(text: &str) -> Owned {
    match *text.as_bytes() {
        [] => name!("").as_object().new_ref(),
        [only] => character(only.into()),
        _ => string(text),
    }
}

/// The same for text that is built afresh, and not cut out.
pub fn built_from(original: &PyObject, text: &str) -> Owned {
    itself(original, text).unwrap_or_else(|| distinct(text))
}

/// A number that CPython takes out of its object, and so hands back in a new one.
pub fn unboxed(obj: &PyObject) -> Owned {
    let whole = downcast_exact::<PyLongObject>(obj).and_then(machine_word);
    let real = downcast_exact::<PyFloatObject>(obj).map(|x| float(x.value()));
    whole.map(int).or(real).unwrap_or_else(|| obj.new_ref())
}
