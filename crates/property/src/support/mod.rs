//! What the chapter needs and does not teach.

mod arguments;
mod suggest;
mod tables;

pub(crate) use self::arguments::*;
pub use self::{suggest::*, tables::*};
