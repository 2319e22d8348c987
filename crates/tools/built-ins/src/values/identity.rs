//! Which objects are one and the same in CPython.

use crate::prelude::*;

/// How an object was made, where CPython would show it. Each is a spare bit of `ob_flags`.
#[derive(Clone, Copy)]
pub enum Mark {
    /// A class that the collector has found to be garbage, and that its bases no longer list.
    Unlisted = 1 << 12,
    /// A number whose `id` has been asked for, so that another must not take its place.
    Identified = 1 << 13,
    /// A string of one character, which is not the one that CPython shares.
    Distinct = 1 << 14,
    /// A tuple that CPython would have tracked from birth.
    FilledIn = 1 << 15,
}

/// Notes how an object has just been made.
#[inline]
pub fn mark(obj: &PyObject, mark: Mark) {
    // SAFETY: nothing else looks at these bits.
    unsafe { obj.ob_flags.set(obj.ob_flags.get() | mark as u16) };
}

#[inline]
pub(crate) fn has_mark(obj: &PyObject, mark: Mark) -> bool {
    obj.ob_flags.get() & mark as u16 != 0
}

/// A string from an operation that, in CPython, does not look for a shared character.
pub fn distinct(text: impl Into<String>) -> Owned {
    let new = string(text);
    if downcast_exact::<PyUnicodeObject>(&new).is_some_and(|new| new.count() == 1) {
        mark(&new, Mark::Distinct);
    }
    new
}

/// CPython has one empty tuple, one empty string, and one of each Latin-1 character.
#[inline]
pub fn is_singleton_in_cpython(obj: &PyObject) -> bool {
    let short = |s: &PyUnicodeObject| {
        s.length.get() < 2
            && s.as_str().chars().all(|c| c <= 'ÿ')
            && !has_mark(obj, Mark::Distinct)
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

/// Whether the table of interned strings has this one. CPython does not count its reference.
pub fn is_interned(obj: &PyObject) -> bool {
    let known = |text| HOST.with(|host| host.interned.borrow().get(text).cloned());
    as_str(obj).and_then(known).is_some_and(|known| known.is(obj))
}

/// `sys.intern`: the first string with this text to have been interned, which may be this one.
pub fn intern_object(obj: &PyObject) -> Owned {
    let text = as_str(obj).unwrap_or_default();
    if has_mark(obj, Mark::Distinct) && text.chars().all(|c| c <= 'ÿ') {
        return string(text);
    }
    HOST.with(|host| {
        let mut interned = host.interned.borrow_mut();
        interned.entry(text.into()).or_insert_with(|| obj.new_ref()).clone()
    })
}
