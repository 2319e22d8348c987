//! Chapter 5: what a `class` statement makes.
//!
//! This crate adds heap types, the method resolution order, the rules for layouts and
//! metaclasses, and the dictionaries of classes and instances.
//!
//! ```
//! use classes::*;
//!
//! run(|| {
//!     let dog = new_class("Dog", &[], &[])?;
//!     let rex = call(&dog, &[])?;
//!     assert!(type_of(&rex).is(&dog) && type_of(&dog).is(TYPE_TYPE));
//!     Ok(())
//! });
//! ```

mod base;
mod build;
mod class_new;
mod heap_type;
mod instance;
mod instance_attributes;
mod metaclass;
mod mro;
mod namespace;
mod shared_keys;
mod slots;
mod statement;
mod subclasses;
mod support;
mod teardown;
mod values;

#[doc(no_inline)]
pub use containers::*;

pub use self::{base::*, class_new::*, heap_type::*, instance::*};
pub use self::{instance_attributes::*, metaclass::*, mro::*, namespace::*};
pub use self::{
    shared_keys::*, slots::*, statement::*, subclasses::*, support::*, teardown::*,
    values::*,
};

/// The model as it stands at the end of this chapter.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter = unsafe { Chapter::after(&containers::CHAPTER, install) };

fn install() {
    add_step(Stage::BeforeInheriting, prepare_type);
    add_step(Stage::AfterInheriting, add_docstring);
    add_step(Stage::AfterInheriting, join_bases);
    add_step(Stage::AfterInheriting, share_static_attributes);
    install_heap_types();
    at_exit(clear_all_classes);
}

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
