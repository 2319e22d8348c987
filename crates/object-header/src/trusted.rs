//! Fields that memory safety depends on.

use std::cell::Cell;

/// A field that anyone may read, but that only `unsafe` code may write.
///
/// A wrong count or size would make other code touch memory that is not there.
#[repr(transparent)]
pub struct Trusted<T>(Cell<T>);

impl<T: Copy> Trusted<T> {
    /// Wraps a first value.
    ///
    /// # Safety
    /// As for [`Trusted::set`].
    pub const unsafe fn new(value: T) -> Self {
        Self(Cell::new(value))
    }

    /// Reads the field.
    pub const fn get(&self) -> T {
        self.0.get()
    }

    /// Writes the field.
    ///
    /// # Safety
    /// The value must be true to the field's documentation.
    pub const unsafe fn set(&self, value: T) {
        self.0.replace(value);
    }
}
