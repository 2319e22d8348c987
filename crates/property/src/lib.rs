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
mod copy;
mod init;
mod name;
mod object;
mod support;

#[doc(no_inline)]
pub use attributes::*;

use self::{access::*, copy::*, init::*, name::*};
pub use self::{object::*, support::*};

/// The model as it stands at the end of this chapter.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter = unsafe { Chapter::after(&attributes::CHAPTER, install) };

fn install() {
    install_property();
}

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
