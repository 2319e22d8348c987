//! Makes random programs about the object model, and checks that the model prints for
//! each what real CPython 3.14 prints.

mod compare;
mod generate;
mod oracle;
mod shrink;

pub use compare::{Verdict, compare};
pub use generate::program;
pub use oracle::Oracle;
pub use shrink::shrink;
