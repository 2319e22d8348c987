//! Ways to corrupt memory, which the compiler has to refuse.
//!
//! Making a list as chapter 1 would, without the collector's record in front of it:
//!
//! ```compile_fail,E0277
//! use cycle_collector::*;
//!
//! run(|| {
//!     let bare = downcast_exact::<BareType>(&LIST_TYPE).unwrap();
//!     drop(new_object::<PyListObject>(bare));
//!     Ok(())
//! });
//! ```
//!
//! Putting an earlier chapter's slots back while there are objects that rely on a later's:
//!
//! ```compile_fail,E0603
//! cycle_collector::run(|| {
//!     classes::install();
//!     Ok(())
//! });
//! ```
//!
//! Giving an object another class while something has borrowed the old one:
//!
//! ```compile_fail,E0133
//! use cycle_collector::*;
//!
//! run(|| {
//!     let obj = call(&*new_class("A", &[], &[])?, &[])?;
//!     set_class(&obj, &*new_class("B", &[], &[])?).map(drop)
//! });
//! ```
//!
//! Taking a field of a static type out of the GIL's reach:
//!
//! ```compile_fail,E0277
//! use type_object::*;
//!
//! let escaped = CHAPTER.enter(|| &OBJECT_TYPE.tp_watched);
//! ```
//!
//! Putting in a frame a reference that nothing keeps alive:
//!
//! ```compile_fail,E0133
//! use frames::*;
//!
//! run(|| {
//!     let dangling = StackRef::borrowing(&list([]));
//!     repr(&dangling).map(drop)
//! });
//! ```
