//! Chapter 7: why there are no parentheses, and what `@x.setter` returns.
//!
//! This crate adds one type, `property`, with all that it does in CPython 3.14.
//!
//! ```
//! use property::*;
//!
//! run(|| {
//!     let getter = def("Person.name", ["self"], |_| Ok(string("Ada")));
//!     let name = call(&PROPERTY_TYPE, &[&getter])?;
//!     let person = new_class("Person", &[], &[("name", &name)])?;
//!     let ada = call(&person, &[])?;
//!     assert_eq!(repr(&*get_attr(&ada, "name")?)?, "'Ada'");
//!     Ok(())
//! });
//! ```

mod access;
mod arguments;
mod copy;
mod init;
mod name;
mod object;
mod suggest;
mod tables;

pub use attributes::*;

pub use object::*;
pub use suggest::nearest;

/// Adds this chapter's types and fills their slots, after those of earlier chapters.
pub fn install() {
    attributes::install();
    tables::install_property();
}

/// Runs `program` on the model as it stands at the end of this chapter.
///
/// ```
/// use property::*;
///
/// run(|| {
///     let error = error_of(call(&*call(&PROPERTY_TYPE, &[])?, &[]));
///     assert_eq!(error.message(), "'property' object is not callable");
///     Ok(())
/// });
/// ```
///
/// # Panics
/// If the program ends with an exception, or leaks an object.
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    run_chapter(7, install, program);
}
