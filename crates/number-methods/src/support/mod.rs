//! What the chapter needs and does not teach.

mod checked;
mod constructors;
mod errors;
mod operators;
mod repr;
mod tables;

pub(crate) use self::constructors::*;
pub use self::{checked::*, errors::*, repr::*, tables::*};
