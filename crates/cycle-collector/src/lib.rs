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

mod builtins;
mod classes;
mod collect;
mod finalize;
mod generations;
mod head;
mod plain;
mod reachable;
mod trashcan;
mod traverse;

pub use special_methods::*;

pub use collect::*;
pub use finalize::is_finalized;
pub use generations::*;
pub use head::*;
pub use trashcan::TRASHCAN_DEPTH;
pub use traverse::*;

/// Adds this chapter's types and fills their slots, after those of earlier chapters.
pub fn install() {
    special_methods::install();
    builtins::install_builtins();
    classes::install_classes();
    at_exit(|| _ = collect());
}

/// Runs `program` on the model as it stands at the end of this chapter.
///
/// # Panics
/// If the program ends with an exception, or leaks an object.
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    run_chapter(9, install, program);
}
