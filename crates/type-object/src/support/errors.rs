//! Reading an error, and showing one.

use std::fmt;

use object_header::{Hook, Layout, Owned, PyObject};

use crate::support::{MEMORY_ERROR, TYPE_ERROR};
use crate::{PyErr, PyResult, PyTypeObject, Raised, type_of};

impl PyErr {
    /// An exception that exists as an object, because a Python program has handled it.
    pub fn from_instance(instance: Owned, message: String) -> Self {
        let class = type_of(&instance).new_ref();
        Self(Box::new(Raised { class, message, instance: Some(instance) }))
    }

    /// That object, if there is one.
    pub fn instance(&self) -> Option<&PyObject> {
        self.0.instance.as_deref()
    }

    /// The exception's class.
    pub fn class(&self) -> &PyTypeObject {
        &self.0.class
    }

    /// What `str` of the exception would give.
    pub fn message(&self) -> &str {
        &self.0.message
    }
}

/// Shows the exception as the last line of a traceback does.
impl fmt::Display for PyErr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.message() {
            "" => write!(f, "{}", self.class()),
            message => write!(f, "{}: {message}", self.class()),
        }
    }
}

impl fmt::Debug for PyErr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// `PyErr_NoMemory`.
pub fn no_memory() -> PyErr {
    PyErr::new(&MEMORY_ERROR, "")
}

/// The exception from an operation that was meant to fail, for examples and tests.
///
/// # Panics
/// If the operation succeeded.
#[track_caller]
pub fn error_of<T>(result: PyResult<T>) -> PyErr {
    result.err().expect("this should have raised an exception")
}

/// The text of an object that has nothing to say for itself: what it is, and where.
pub fn describe_at(kind: impl std::fmt::Display, obj: &PyObject) -> String {
    format!("<{kind} object at {:#x}>", obj.id())
}

/// The error for making an instance of a class that has `IS_ABSTRACT`.
pub static ABSTRACT_ERROR: Hook<fn(&PyTypeObject) -> PyErr> = Hook::new(|ty| {
    PyErr::new(&TYPE_ERROR, format!("Can't instantiate abstract class {ty}"))
});

pub(crate) fn wrong_type<T: Layout>(obj: &PyObject) -> PyErr {
    // SAFETY: a layout's type is a static, and holding `obj` shows that we have the GIL.
    let (wanted, given) = (unsafe { &*T::TYPE }, type_of(obj));
    let message =
        format!("descriptor requires a '{wanted}' object but received a '{given}'");
    PyErr::new(&TYPE_ERROR, message)
}
