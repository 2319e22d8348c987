//! An exception as an object, and the one that is being handled.

use std::{cell::Cell, collections::HashSet};

use containers::{PyDictObject, PyTupleObject};
use object_header::{Field, Owned, PyObject};

use crate::{PyTracebackObject, copy_of};

/// An instance of `BaseException`.
#[repr(C)]
pub struct PyBaseExceptionObject {
    /// The header.
    pub ob_base: PyObject,
    /// `__dict__`.
    pub dict: Field<PyDictObject>,
    /// What the class was called with.
    pub args: Field<PyTupleObject>,
    /// Always NULL, as in CPython, where `__notes__` is in the dictionary.
    pub notes: Field,
    /// The outermost frame that it has reached so far.
    pub traceback: Field<PyTracebackObject>,
    /// The exception that was being handled when this one was raised.
    pub context: Field<PyBaseExceptionObject>,
    /// The one named after `from`.
    pub cause: Field<PyBaseExceptionObject>,
    /// Whether there was a `from`.
    pub suppress_context: Cell<bool>,
}

/// An exception that is held.
pub type Exception = Owned<PyBaseExceptionObject>;

thread_local! {
    /// What an `except` clause of the running generator, or outside any, is handling.
    pub static HANDLED: Cell<Option<Exception>> = const { Cell::new(None) };
    /// What was being handled when that generator was resumed.
    static HANDLED_OUTSIDE: Cell<Option<Exception>> = const { Cell::new(None) };
}

/// `sys.exception()`.
#[inline]
pub fn currently_handled() -> Option<Exception> {
    HANDLED.with(copy_of).or_else(|| HANDLED_OUTSIDE.with(copy_of))
}

/// Runs a generator, which keeps in `saved` whatever it is handling when it yields.
pub(crate) fn with_own_handlers<R>(
    saved: &Field<PyBaseExceptionObject>,
    generator: impl FnOnce() -> R,
) -> R {
    let outside = HANDLED_OUTSIDE.replace(currently_handled());
    let callers = HANDLED.replace(saved.take());
    let result = generator();
    saved.set(HANDLED.replace(callers));
    HANDLED_OUTSIDE.set(outside);
    result
}

/// Makes `handled` the `__context__` of `new`, after cutting any link that leads back.
pub fn set_context(new: &Exception, handled: Option<Exception>) {
    let is_new = |other: &Exception| other.ob_base.is(&new.ob_base);
    let Some(handled) = handled.filter(|handled| !is_new(handled)) else { return };
    let (mut link, mut seen) = (handled.clone(), HashSet::new());
    while let Some(next) = link.context.get()
        && seen.insert(next.ob_base.id())
    {
        if is_new(&next) {
            link.context.set(None);
            break;
        }
        link = next;
    }
    new.context.set(handled);
}
