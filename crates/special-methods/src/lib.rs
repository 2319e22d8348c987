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

mod dispatch;
mod lookup;
mod new;
mod operators;
mod slot_def;
mod support;
mod update;
mod wrapper;

#[doc(no_inline)]
pub use property::*;

use self::{dispatch::*, new::*, operators::*};
pub use self::{lookup::*, slot_def::*, support::*, update::*, wrapper::*};

/// The model as it stands at the end of this chapter.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter = unsafe { Chapter::after(&property::CHAPTER, install) };

fn install() {
    add_step(Stage::BeforeInheriting, add_operators);
    add_step(Stage::AfterInheriting, fill_slots);
    TYPE_TYPE.tp_setattro.set(set_and_update);
    CLASS_SUBSCRIPT.set(class_subscript);
    install_slot_wrappers();
}

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
