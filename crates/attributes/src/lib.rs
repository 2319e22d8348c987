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
mod shortcuts;
mod slots;
mod super_object;
mod type_access;
mod type_attributes;
mod wrappers;

pub use classes::*;

pub use access::*;
pub use builtin_method::*;
pub use cache::*;
pub use class_hooks::lookup_special;
pub use descriptor::*;
pub use function::*;
pub use generic::*;
pub use getset::*;
pub use member::*;
pub use method::*;
pub use shortcuts::{
    is_surely_absent, object_get_attr, object_set_attr, quick_get, quick_set,
    unbound_method, value_position,
};
pub use slots::{is_identifier, mangle};
pub use super_object::*;
pub use type_access::{type_get_attr, type_set_attr};
pub use wrappers::*;

/// Adds this chapter's types and fills their slots, after those of earlier chapters.
pub fn install() {
    classes::install();
    add_step(Stage::BeforeInheriting, descriptor::add_descriptors);
    generic::install_generic();
    type_access::install_type_access();
    function::install_function();
    method::install_method();
    builtin_method::install_builtin_methods();
    member::install_member();
    getset::install_getset();
    wrappers::install_wrappers();
    super_object::install_super();
    type_attributes::install_type_attributes();
    class_hooks::install_class_hooks();
}

/// Runs `program` on the model as it stands at the end of this chapter.
///
/// # Panics
/// If the program ends with an exception, or leaks an object.
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    run_chapter(6, install, program);
}
