//! Chapter 2: the object that every `ob_type` points to.
//!
//! This crate extends chapter 1's five fields to the whole of `PyTypeObject`, and adds
//! `object` and `type`, allocation, readying, calls and errors.
//!
//! ```
//! use type_object::*;
//!
//! run(|| {
//!     let obj = call(&OBJECT_TYPE, &[])?;
//!     assert!(call(TYPE_TYPE, &[&obj])?.is(&OBJECT_TYPE));
//!     assert!(call(TYPE_TYPE, &[TYPE_TYPE])?.is(TYPE_TYPE));
//!     Ok(())
//! });
//! ```

mod alloc;
mod call;
mod error;
mod exceptions;
pub mod flags;
mod object;
mod ready;
mod recursion;
mod runtime;
mod slots;
mod stack;
mod static_type;
mod subtype;
mod suite;
mod tables;
mod type_object;
mod type_type;

pub use object_header::*;

pub use alloc::*;
pub use call::*;
pub use error::*;
pub use exceptions::*;
pub use object::*;
pub use ready::*;
pub use recursion::*;
pub use runtime::*;
pub use slots::*;
pub use stack::*;
pub use static_type::*;
pub use subtype::*;
pub use suite::*;
pub use tables::*;
pub use type_object::*;
pub use type_type::TYPE_TYPE;

/// Adds this chapter's types and fills their slots.
pub fn install() {
    object::install_object();
    type_type::install_type();
    exceptions::install_exceptions();
}

/// Runs `program` on the model as it stands at the end of this chapter.
///
/// # Panics
/// If the program ends with an exception, or leaks an object.
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    run_chapter(2, install, program);
}
