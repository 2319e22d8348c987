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
mod free_list;
mod gil;
mod header;
mod immortal;
mod layout;
mod live;
mod memory;
mod owned;
mod recycle;
mod refcount;
pub mod sketch;
pub mod toys;
mod trace;
mod trusted;
mod type_head;

pub use field::*;
pub use free_list::*;
pub use gil::*;
pub use header::*;
pub use immortal::*;
pub use layout::*;
pub use live::*;
pub use memory::*;
pub use owned::*;
pub use recycle::*;
pub use refcount::*;
pub use trace::*;
pub use trusted::*;
pub use type_head::*;

/// Runs `program` with the GIL held.
///
/// # Panics
/// If the program leaks an object.
///
/// ```should_panic
/// use object_header::{toys::*, *};
///
/// run(|| std::mem::forget(new_int(7000)));
/// ```
pub fn run(program: impl FnOnce() + Send) {
    with_gil(|| forbid_leaks(program));
}
