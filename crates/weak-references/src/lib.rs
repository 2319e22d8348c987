//! Chapter 13: how can I point at something without keeping it?
//!
//! This crate adds weak references, the list in which an object keeps those that lead to
//! it, callbacks, proxies, and what becomes of them all when the object dies.
//!
//! ```
//! use weak_references::*;
//!
//! run(|| {
//!     let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
//!     let weak = new_weak_ref(&rex, None)?;
//!     assert_eq!(rex.ob_refcnt.get(), 1);
//!     assert!(weak.referent().is_some());
//!     drop(rex);
//!     assert!(weak.referent().is_none());
//!     Ok(())
//! });
//! ```

mod collection;
mod compare;
mod death;
mod list;
mod new;
mod place;
mod proxy;
mod reference;
mod support;

#[doc(no_inline)]
pub use specialisation::*;

use self::{collection::*, compare::*, death::*};
pub use self::{list::*, new::*, place::*, proxy::*, reference::*, support::*};

/// The model as it stands at the end of this chapter.
// SAFETY: `install_types` is private, and makes no object.
pub static CHAPTER: Chapter =
    unsafe { Chapter::after(&specialisation::CHAPTER, install_types) };

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
