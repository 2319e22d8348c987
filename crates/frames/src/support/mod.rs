//! What the chapter needs and does not teach.

mod exceptions;
mod generators;
mod tables;
mod views;
mod wording;

pub(crate) use self::wording::*;
pub use self::{exceptions::*, generators::*, tables::*, views::*};
