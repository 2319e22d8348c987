//! What the chapter needs and does not teach.

mod exceptions;
mod keywords;
mod tables;
mod views;

pub(crate) use self::keywords::*;
pub use self::{exceptions::*, tables::*, views::*};
