//! Chapter 16: `handmade`, a module that real CPython imports.
//!
//! It has one type, [`Amount`], which begins with chapter 1's header and is made from a
//! [`PyType_Spec`]. Of the model it uses only structs and flags: every object here belongs
//! to CPython, and is handled through the stable ABI of 3.14.
//!
//! `cargo xtask extension` builds it as a shared library and imports it. Built as an
//! ordinary crate, it exports nothing and needs no Python.

// The compiler sees that a header leads to a `TypeHead`, whose `tp_dealloc` we declared as
// a Rust function. We never call that field.
#![expect(improper_ctypes, reason = "we use only the header of a type")]

mod add;
mod amount;
mod collector;
mod entry;
mod getset;
mod handle;
mod module;
mod spec;
mod state;
mod support;

use self::handle::Ref;
pub use self::support::{
    Field, PyModuleDef, PyModuleDef_Base, PyModuleDef_Slot, numbers::*,
};
pub use self::{amount::Amount, entry::*, getset::PyGetSetDef, spec::*};
