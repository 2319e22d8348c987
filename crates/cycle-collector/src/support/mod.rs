//! What the chapter needs and does not teach.

mod builtins;
mod settings;

pub(crate) use self::builtins::*;
pub use self::settings::*;
