//! CPython's declarations, and the small chores of calling them.

mod api;
mod chores;
mod field;
mod module_def;
pub(crate) mod numbers;
mod views;

pub(crate) use self::{api::*, chores::*};
pub use self::{field::*, module_def::*};
