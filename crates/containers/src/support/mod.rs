//! What the chapter needs and does not teach.

mod constructors;
mod hooks;
mod tables;
mod wording;

pub use self::{constructors::*, hooks::*, tables::*, wording::*};
