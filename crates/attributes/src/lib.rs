//! Chapter 6: what happens in `obj.x`, and where `self` comes from.
//!
//! This crate adds attribute lookup, the descriptors that take part in it, `__slots__`,
//! `super`, and the cache that makes it all quick.
//!
//! ```
//! use attributes::*;
//!
//! run(|| {
//!     let me = def("Dog.me", ["self"], |[this]| Ok(this.new_ref()));
//!     let rex = call(&*new_class("Dog", &[], &[("me", &me)])?, &[])?;
//!     assert!(call_method(&rex, "me", &[])?.is(&rex));
//!     Ok(())
//! });
//! ```

mod access;
mod builtin_method;
mod cache;
mod class_hooks;
mod descriptor;
mod function;
mod generic;
mod getset;
mod member;
mod method;
mod super_object;
mod support;
mod type_access;
mod wrappers;

#[doc(no_inline)]
pub use classes::*;

pub use self::{access::*, builtin_method::*, cache::*, class_hooks::*};
pub use self::{descriptor::*, function::*, generic::*, getset::*, member::*};
pub use self::{method::*, super_object::*, support::*, type_access::*, wrappers::*};

/// The model as it stands at the end of this chapter.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter = unsafe { Chapter::after(&classes::CHAPTER, install) };

fn install() {
    add_step(Stage::BeforeInheriting, add_descriptors);
    finish_earlier_types();
    install_callables();
    install_descriptors();
    install_wrappers();
}

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
