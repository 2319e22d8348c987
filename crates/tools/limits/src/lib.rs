//! How much memory and output a program that is run from a page may have. The limits are
//! the same whether it runs in the page or on the book's server.

mod memory;
mod output;

pub use memory::{EXHAUSTED, Memory};
pub use output::Output;
