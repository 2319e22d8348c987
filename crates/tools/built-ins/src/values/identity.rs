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

/// The one string with this text, for a constant that CPython's compiler interns.
pub fn intern_constant(text: &str) -> Owned {
    intern_object(&name_object(text))
}

/// `sys.intern`: the first string with this text to have been interned, which may be this one.
pub fn intern_object(obj: &PyObject) -> Owned {
    let text = as_str(obj).unwrap_or_default();
    HOST.with(|host| {
        let mut interned = host.interned.borrow_mut();
        interned.entry(text.into()).or_insert_with(|| obj.new_ref()).clone()
    })
}
