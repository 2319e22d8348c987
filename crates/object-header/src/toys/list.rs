//! An object whose items are in a second block of memory.

use crate::{Owned, PyVarObject, Trusted};

/// A list with CPython's layout and no way to grow.
#[repr(C)]
pub struct ToyList {
    /// The header, with the number of items.
    pub ob_base: PyVarObject,
    /// The array of items, or NULL if there has never been one.
    pub ob_item: Trusted<*mut Owned>,
    /// How many items the array has room for.
    pub allocated: Trusted<usize>,
}
