//! What the chapter needs and does not teach.

mod results;
mod table;

mod types;
mod unraisable;
mod wording;
mod wrap;

pub(crate) use self::wrap::*;
pub use self::{table::*, types::*, unraisable::*, wording::*};

pub(crate) use self::results::let_go;
