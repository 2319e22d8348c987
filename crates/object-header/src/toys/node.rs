//! The smallest object that can be part of a cycle.

use crate::{BareType, Field, Layout, Owned, PyObject, TypeHead, new_object};

/// An object with one attribute.
#[repr(C)]
pub struct Node {
    /// The header.
    pub ob_base: PyObject,
    /// Any object, or NULL.
    pub next: Field,
}

/// The type of a [`Node`].
// SAFETY: it goes in a static.
pub static NODE_TYPE: BareType = unsafe { BareType::new::<Node>(c"Node") };

// SAFETY: the header comes first, and a zeroed `Field` is NULL.
unsafe impl Layout for Node {
    const TYPE: *const TypeHead = NODE_TYPE.address();
}

/// Makes a node that refers to nothing.
pub fn new_node() -> Owned<Node> {
    new_object(&NODE_TYPE)
}
