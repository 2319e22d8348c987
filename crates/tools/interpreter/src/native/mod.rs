//! What it takes to write one of CPython's built-ins in Rust.

mod arguments;
mod results;
mod types;

pub(crate) use arguments::*;
pub(crate) use results::*;
pub(crate) use types::*;
