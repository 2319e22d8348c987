//! What the chapter needs and does not teach.

mod arguments;
mod declarations;
mod errors;
mod exceptions;
pub mod flags;
mod none;
mod registry;
mod stack;
mod tables;

pub(crate) use self::none::install_none;
pub use self::{arguments::*, errors::*, exceptions::*};
pub use self::{registry::*, stack::*, tables::*};
