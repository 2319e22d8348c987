//! What the chapter needs and does not teach.

mod arguments;
mod errors;
mod names;
mod tables;

pub use self::{arguments::*, names::*};
pub(crate) use self::{errors::*, tables::*};
