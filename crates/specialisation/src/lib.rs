//! Short cuts for an interpreter: ways to reach the model's answer without asking it.
//!
//! Each one answers `None` unless it is sure, and the caller then goes the long way. None
//! of the chapters uses them, and they are off until [`specialise`] turns them on.
//!
//! ```
//! use specialisation::*;
//!
//! run(|| {
//!     assert!(quick_arithmetic(Op::Add, &int(1), &int(2)).is_none());
//!     specialise(true);
//!     assert!(quick_arithmetic(Op::Add, &int(1), &int(2)).unwrap().is(&int(3)));
//!     Ok(())
//! });
//! ```

mod boxing;
mod dot;
mod items;
mod numbers;
mod route;
mod switch;

pub use cycle_collector::*;

use self::route::*;
pub use self::{boxing::*, dot::*, items::*, numbers::*, switch::*};

/// The model of chapter 9, which these short cuts leave as it is.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter =
    unsafe { Chapter::after(&cycle_collector::CHAPTER, install) };

fn install() {
    note_slots();
}

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
