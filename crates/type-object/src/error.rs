//! How an operation says that it failed.

use object_header::{Layout, Owned, trace};

use crate::PyTypeObject;

/// What a slot returns: a value, by default a new reference, or an exception.
pub type PyResult<T = Owned> = Result<T, PyErr>;

/// An exception on its way up. It is boxed to keep a `PyResult` small.
pub struct PyErr(pub(crate) Box<Raised>);

pub(crate) struct Raised {
    pub class: Owned<PyTypeObject>,
    pub message: String,
    pub instance: Option<Owned>,
}

/// Python's `raise`: leaves the current function with an exception.
#[macro_export]
macro_rules! raise {
    ($class:expr, $($message:tt)*) => {
        return Err($crate::PyErr::new(&$class, format!($($message)*)))
    };
}

impl PyErr {
    /// An exception of the given class.
    pub fn new(class: &PyTypeObject, message: impl Into<String>) -> Self {
        let message = message.into();
        trace!("Raise `{class}`: {message}");
        Self(Box::new(Raised { class: class.new_ref(), message, instance: None }))
    }

    /// Whether `except class:` would catch it.
    pub fn matches(&self, class: &PyTypeObject) -> bool {
        self.0.class.is_subtype(class)
    }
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
