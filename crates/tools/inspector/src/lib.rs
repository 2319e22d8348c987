//! The part of `pyobj inspect` that runs inside CPython: a shared library, and the two
//! scripts that load it.
//!
//! `live-cpython` reads what the book's structs fit. This reads the rest, by the offsets
//! in `structs.tsv`, and searches the heap for an object's holders. It changes no count
//! and runs no Python, and every other thread stands still while it works.

mod anatomy;
mod entry;
mod flags;
#[cfg(test)]
mod headers;
mod holders;
mod objects;
mod record;
mod structs;

pub use entry::{Host, pyobj_holders, pyobj_inspect};

/// The script that Python is started on. It refuses a build that we would misread.
pub const GATE: &str = include_str!("gate.py");

/// The script that runs the user's code and calls the library. It goes beside the gate.
pub const PROBE: &str = include_str!("probe.py");
