//! What the chapter needs and does not teach.

mod arguments;
mod getsets;
mod tables;
mod wording;

pub use self::{arguments::*, getsets::*, tables::*, wording::*};
