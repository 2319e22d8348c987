//! Which objects are one and the same in CPython.

use crate::prelude::*;

/// CPython has one empty tuple, one empty string, and one of each Latin-1 character.
#[inline]
pub fn is_singleton_in_cpython(obj: &PyObject) -> bool {
    let short = |s: &PyUnicodeObject| {
        s.length.get() < 2 && s.as_str().chars().all(|c| c <= 'ÿ')
    };
    downcast_exact(obj).is_some_and(short)
        || downcast_exact::<PyTupleObject>(obj).is_some_and(|t| t.items().is_empty())
}

/// `a is b`.
pub fn is_same(a: &PyObject, b: &PyObject) -> bool {
    a.is(b)
        || is_singleton_in_cpython(a)
            && is_singleton_in_cpython(b)
            && as_str(a) == as_str(b)
}
