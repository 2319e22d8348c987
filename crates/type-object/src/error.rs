//! How an operation says that it failed.

use std::fmt;

use crate::*;

/// What a slot returns: a value, by default a new reference, or an exception.
pub type PyResult<T = Owned> = Result<T, PyErr>;

/// An exception on its way up. It is boxed to keep a `PyResult` small.
pub struct PyErr(Box<Raised>);

struct Raised {
    class: Owned<PyTypeObject>,
    message: String,
    instance: Option<Owned>,
}

/// Python's `raise`: leaves the current function with an exception.
#[macro_export]
macro_rules! raise {
    ($class:expr, $($message:tt)*) => {
        return Err($crate::PyErr::saying(&$class, format_args!($($message)*)))
    };
}

impl PyErr {
    /// An exception of the given class.
    #[cold]
    pub fn new(class: &PyTypeObject, message: impl Into<String>) -> Self {
        let message = message.into();
        trace!("Raise `{class}`: {message}");
        Self(Box::new(Raised { class: class.new_ref(), message, instance: None }))
    }

    /// The same, for [`raise!`]. Writing the message here keeps its callers small.
    #[cold]
    #[inline(never)]
    pub fn saying(class: &PyTypeObject, message: fmt::Arguments) -> Self {
        let mut text = String::with_capacity(80);
        _ = fmt::write(&mut text, message);
        Self::new(class, text)
    }

    /// An exception that exists as an object, because a Python program has handled it.
    pub fn from_instance(instance: Owned, message: String) -> Self {
        let class = type_of(&instance).new_ref();
        Self(Box::new(Raised { class, message, instance: Some(instance) }))
    }

    /// That object, if there is one.
    pub fn instance(&self) -> Option<&PyObject> {
        self.0.instance.as_deref()
    }

    /// Whether `except class:` would catch it.
    pub fn matches(&self, class: &PyTypeObject) -> bool {
        self.0.class.is_subtype(class)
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
#[cold]
pub fn no_memory() -> PyErr {
    PyErr::new(&MEMORY_ERROR, "")
}

/// Turns an exception of one class into `None`, and lets any other pass.
///
/// ```
/// use type_object::*;
///
/// fn look_up() -> PyResult {
///     raise!(KEY_ERROR, "'colour'");
/// }
///
/// run(|| {
///     assert!(catch(&LOOKUP_ERROR, look_up())?.is_none());
///     assert!(catch(&TYPE_ERROR, look_up()).is_err());
///     Ok(())
/// });
/// ```
pub fn catch<T>(class: &PyTypeObject, result: PyResult<T>) -> PyResult<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.matches(class) => Ok(None),
        Err(error) => Err(error),
    }
}

/// The exception from an operation that was meant to fail, for examples and tests.
///
/// # Panics
/// If the operation succeeded.
#[track_caller]
pub fn error_of<T>(result: PyResult<T>) -> PyErr {
    result.err().expect("this should have raised an exception")
}
