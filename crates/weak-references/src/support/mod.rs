//! What the chapter has no need to show.

mod classes;
mod dying;
mod tables;
mod types;

pub(crate) use self::classes::*;
pub use self::{dying::*, tables::*, types::*};
