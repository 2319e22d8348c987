//! The byte layout of each struct in the book, taken from the compiler.
//!
//! `cargo test` compares these with CPython's headers, and the book draws its memory
//! diagrams from them.

mod chapters;
mod measured;
mod specimen;
mod structs;

pub use chapters::extension_types::{stable_numbers, stable_structs};
pub use chapters::{specimens, structs};
pub use measured::{Measured, MeasuredField, Measurements, differences};
pub use specimen::{Cell, Specimen, cells_of};
pub use structs::{FieldInfo, Kind, Struct};

/// The model with every chapter in it.
use weak_references as model;
