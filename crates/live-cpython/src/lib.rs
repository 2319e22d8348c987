//! Chapter 10: the book's own structs, reading the objects of a running CPython.
//!
//! `pyobj inspect` loads this crate into CPython, as part of a shared library. It only
//! reads: it calls no slot, changes no count and links to nothing of Python's. The
//! model's objects have the same layout, so it reads those too.
//!
//! ```
//! use live_cpython::*;
//!
//! property::run(|| {
//!     let number = property::int(1 << 40);
//!     let model = Interpreter::model();
//!     // SAFETY: `number` is alive, and `run` holds the GIL.
//!     let live = unsafe { Live::new(number.as_ptr(), &model) }.unwrap();
//!     assert!(report(live, &[]).contains("28..32   ob_digit[1]   1024"));
//!     Ok(())
//! });
//! ```

mod fields;
mod interpreter;
mod live;
mod origin;
mod slots;
mod support;

pub use fields::*;
pub use interpreter::*;
pub use live::*;
pub use origin::*;
pub use slots::*;
pub use support::{report::*, rows::*, slot_places::*};
