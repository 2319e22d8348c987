//! What it takes to write one of CPython's built-ins in Rust.

mod arguments;
mod fields;
mod library;
mod results;
mod types;

pub use arguments::*;
pub use fields::*;
pub use library::*;
pub use results::*;
pub use types::*;
