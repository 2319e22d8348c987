//! Chapter 12: why is the second time faster?
//!
//! This crate adds inline caches, with which an interpreter can reach the model's answer
//! without asking it. Each answers `None` unless it is sure, and the caller then goes the
//! long way. They are off until [`specialise`] turns them on.
//!
//! ```
//! use specialisation::*;
//!
//! run(|| {
//!     specialise(true);
//!     let plus = OperatorCache::new(Op::Add);
//!     let add = || plus.apply(&int(1), &int(2));
//!     assert!(add().is_none() && add().is_none());
//!     assert!(add().unwrap().is(&int(3)));
//!     Ok(())
//! });
//! ```

mod cache;
mod call;
mod counter;
mod dot;
mod entry;
mod follow;
mod global;
mod operator;
mod route;
mod support;

#[doc(no_inline)]
pub use frames::*;

use self::entry::*;
pub use self::{cache::*, call::*, counter::*, dot::*, follow::*, global::*};
pub use self::{operator::*, route::*, support::*};

/// The model of chapter 11, which the caches leave as it is.
// SAFETY: `note_slots` is private, and makes no object.
pub static CHAPTER: Chapter = unsafe { Chapter::after(&frames::CHAPTER, note_slots) };

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
