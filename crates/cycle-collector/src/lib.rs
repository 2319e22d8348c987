//! Chapter 9: who frees two objects that hold each other.
//!
//! This crate adds `tp_traverse` and `tp_clear` to the types of the earlier chapters,
//! the collector that uses them, finalizers, and a way to free a very long chain.
//!
//! ```
//! use cycle_collector::*;
//!
//! run(|| {
//!     let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
//!     set_attr(&rex, "friend", &rex)?;
//!     drop(rex);
//!     assert!(!live_objects().is_empty());
//!     collect();
//!     assert_eq!(live_objects(), []);
//!     Ok(())
//! });
//! ```

mod class_slots;
mod collect;
mod finalize;
mod generations;
mod head;
mod reachable;
mod support;
mod trashcan;
mod traverse;
mod weak;

#[doc(no_inline)]
pub use special_methods::*;

use self::{class_slots::*, reachable::*};
pub use self::{collect::*, finalize::*, generations::*, head::*, support::*};
pub use self::{trashcan::*, traverse::*, weak::*};

/// The model as it stands at the end of this chapter.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter =
    unsafe { Chapter::after(&special_methods::CHAPTER, install) };

fn install() {
    // What an earlier start left behind is not this one's to finalize.
    freeze();
    install_builtins();
    install_classes();
    at_exit(|| _ = collect());
}

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
