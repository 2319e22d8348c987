//! Small types to try the header on.
//!
//! They are real objects, counted and freed, but they have no methods. Chapters 3 and 4
//! build the `int`, `tuple` and `list` that the rest of the book uses.

mod int;
mod list;
mod node;
mod tuple;

pub use self::{int::*, list::*, node::*, tuple::*};
pub use crate::support::toy_list::*;
