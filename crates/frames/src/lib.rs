//! Chapter 11: code, cells, frames, generators, exceptions and tracebacks, and who owns each.
//!
//! There is no interpreter here. A code object holds a [`Runnable`], which may be a Rust
//! closure.
//!
//! ```
//! use frames::{VariableKind::Local, *};
//!
//! run(|| {
//!     let code = CodeInfo::written("parse", 1, &[("data", Local)], |_, _| {
//!         raise!(VALUE_ERROR, "bad header")
//!     });
//!     let (parse, data) = (code.define()?, list([]));
//!     let error = error_of(call(parse.as_object(), &[&data]));
//!     assert_eq!(data.ob_refcnt.get(), 2);
//!     drop(error);
//!     assert_eq!(data.ob_refcnt.get(), 1);
//!     Ok(())
//! });
//! ```

mod arguments;
mod cell;
mod code;
mod exception;
mod frame;
mod frame_object;
mod function;
mod generator;
mod running;
mod stack_ref;
mod support;
mod traceback;

#[doc(no_inline)]
pub use cycle_collector::*;

pub use self::{arguments::*, cell::*, code::*, exception::*, frame::*};
pub use self::{frame_object::*, function::*, generator::*, running::*};
pub use self::{stack_ref::*, support::*, traceback::*};

/// The model as it stands at the end of this chapter.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter =
    unsafe { Chapter::after(&cycle_collector::CHAPTER, install) };

fn install() {
    add_step(Stage::First, fill_class_cell);
    install_exceptions();
    install_types();
}

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
