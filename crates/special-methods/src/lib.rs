//! Chapter 8: is `__getitem__` only sugar?
//!
//! This crate adds the table between dunder names and slots, and uses it both ways: a
//! built-in gets a wrapper for each slot, and a class gets a slot for each dunder.
//!
//! ```
//! use special_methods::*;
//!
//! run(|| {
//!     let echo = def("__getitem__", ["self", "key"], |[_, key]| Ok(key.new_ref()));
//!     let class = new_class("Echo", &[], &[("__getitem__", &echo)])?;
//!     assert!(get_item(&*call(&class, &[])?, &NONE)?.is(&NONE));
//!     assert!(call_method(&int(1), "__add__", &[&int(2)])?.is(&int(3)));
//!     Ok(())
//! });
//! ```

mod class_subscript;
mod dispatch;
mod new;
mod operators;
mod slot_def;
mod table;
mod unraisable;
mod update;
mod wrap;
mod wrapper;

pub use property::*;

pub use class_subscript::get_item;
pub use dispatch::check_init_result;
pub use slot_def::*;
pub use table::*;
pub use unraisable::*;
pub use update::*;
pub use wrapper::*;

/// Adds this chapter's types and fills their slots, after those of earlier chapters.
pub fn install() {
    property::install();
    add_step(Stage::BeforeInheriting, add_operators);
    add_step(Stage::AfterInheriting, fill_slots);
    wrapper::install_wrappers();
    update::install_updates();
}

/// Runs `program` on the model as it stands at the end of this chapter.
///
/// # Panics
/// If the program ends with an exception, or leaks an object.
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    run_chapter(8, install, program);
}
