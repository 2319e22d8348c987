//! How much memory and output a program that is run from a page may have. The limits are
//! the same whether it runs in the page or on the book's server.

mod output;

pub use output::Output;

/// The bytes that it may have at once.
pub const MEMORY: usize = 512 << 20;

/// The report, as JSON, of a program that wanted more.
pub const EXHAUSTED: &str = concat!(
    r#"{"ending":"failed","errors":"The program ran out of memory, and was stopped. "#,
    r#"A program that is run from the book may use up to 512 MiB."}"#
);
