//! Chapter 1: the sixteen bytes at the start of every Python object.
//!
//! The header says what an object is and how many references lead to it. This crate
//! adds the header, the memory behind it, a handle that keeps the count right, `None`,
//! and a list of live objects to catch us when we leak one.
//!
//! ```
//! use object_header::{toys::*, *};
//!
//! run(|| {
//!     let number = new_int(7000);
//!     let list = new_list(&[&number, &number, &NONE]);
//!     assert_eq!(number.ob_refcnt.get(), 3);
//!     drop(list);
//!     assert_eq!(number.ob_refcnt.get(), 1);
//! });
//! ```
//!
//! [`sketch`] holds the designs that lead up to the header, and [`toys`] a few small
//! types to try it on.

mod field;
mod gil;
mod header;
mod immortal;
mod layout;
mod memory;
mod owned;
mod refcount;
pub mod sketch;
mod support;
pub mod toys;
mod trusted;
mod type_head;

pub use self::{field::*, gil::*, header::*, immortal::*, layout::*, memory::*};
pub use self::{owned::*, refcount::*, support::*, trusted::*, type_head::*};

/// Runs `program` with the GIL held.
///
/// # Panics
/// If the program leaks an object, or if this is called inside another `run`.
///
/// ```should_panic
/// use object_header::{toys::*, *};
///
/// run(|| std::mem::forget(new_int(7000)));
/// ```
pub fn run(program: impl FnOnce() + Send) {
    with_gil(|| forbid_leaks(program));
}
