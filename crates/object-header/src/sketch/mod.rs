//! Four designs for an object, each mending a fault in the one before.
//!
//! They lead up to [`PyObject`](crate::PyObject). Nothing in the model uses them.

mod fat;
mod slim;
mod tagged;
mod typed;

pub use self::{fat::*, slim::*, tagged::*, typed::*};
