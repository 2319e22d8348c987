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
mod names;
mod namespace;
mod shared_keys;
mod statement;
mod subclasses;
mod teardown;
mod values;

pub use containers::*;

pub use base::*;
pub use class_new::*;
pub use heap_type::*;
pub use instance::*;
pub use instance_attributes::*;
pub use metaclass::*;
pub use mro::*;
pub use names::*;
pub use namespace::*;
pub use shared_keys::SharedKeys;
pub use statement::*;
pub use subclasses::*;
pub use teardown::*;

/// Adds this chapter's types and fills their slots, after those of earlier chapters.
pub fn install() {
    containers::install();
    add_step(Stage::BeforeInheriting, prepare_type);
    add_step(Stage::AfterInheriting, add_docstring);
    add_step(Stage::AfterInheriting, join_bases);
    add_step(Stage::AfterInheriting, shared_keys::share_static_attributes);
    heap_type::install_heap_types();
    names::install_names();
    class_new::install_type_new();
    at_exit(clear_all_classes);
}

/// Runs `program` on the model as it stands at the end of this chapter.
///
/// # Panics
/// If the program ends with an exception, or leaks an object.
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    run_chapter(5, install, program);
}
