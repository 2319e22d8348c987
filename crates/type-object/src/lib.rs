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
mod chapter;
mod error;
mod object;
mod ready;
mod recursion;
mod slots;
mod static_type;
mod subtype;
mod suite;
mod support;
mod type_object;
mod type_type;

#[doc(no_inline)]
pub use object_header::*;

pub use self::type_type::TYPE_TYPE;
pub use self::{alloc::*, call::*, chapter::*, error::*, object::*, ready::*};
pub use self::{recursion::*, slots::*, static_type::*, subtype::*, suite::*};
pub use self::{support::*, type_object::*};

/// The model as it stands at the end of this chapter.
pub static CHAPTER: Chapter = Chapter { earlier: None, install };

fn install() {
    object::install_object();
    type_type::install_type();
    support::install_none();
    support::install_exceptions();
}

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
