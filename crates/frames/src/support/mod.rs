//! What the chapter needs and does not teach.

mod base;
mod exceptions;
mod keywords;
mod tables;
mod views;

pub(crate) use self::keywords::*;
pub use self::{base::*, exceptions::*, tables::*, views::*};
