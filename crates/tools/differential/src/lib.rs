//! Makes random programs about the object model, and checks that the model prints for
//! each what real CPython 3.14 prints.

mod compare;
mod generate;
mod model;
mod oracle;
mod process;
mod shrink;

pub use compare::{Judge, Verdict};
pub use generate::{ANY_KIND, is_rule, program};
pub use model::{Model, Outcome, Way, be_the_model};
pub use oracle::Oracle;
pub use shrink::shrink;
