//! Chapter 4: why `5[6]` fails, and what if it did not.
//!
//! This crate adds the sequence and mapping suites; `str`, `tuple`, `list` and `dict`;
//! and the hashing, comparison and iteration that they need.
//!
//! ```
//! use containers::*;
//!
//! run(|| {
//!     let row = list([int(5), string("six")]);
//!     assert_eq!(repr(&*get_item(&row, &int(-1))?)?, "'six'");
//!     Ok(())
//! });
//! ```

mod compare;
mod dict;
mod dict_table;
mod fallbacks;
mod hash;
mod items;
mod iterate;
mod list;
mod string;
mod subscript;
mod suites;
mod support;
mod tuple;

pub use number_methods::*;

pub use self::fallbacks::{binary_op, inplace_op};
pub use self::{compare::*, dict::*, dict_table::*, hash::*, items::*, iterate::*};
pub use self::{list::*, string::*, subscript::*, suites::*, support::*, tuple::*};

/// The model as it stands at the end of this chapter.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter =
    unsafe { Chapter::after(&number_methods::CHAPTER, install) };

fn install() {
    add_step(Stage::AfterInheriting, inherit_suite::<PySequenceMethods>);
    add_step(Stage::AfterInheriting, inherit_suite::<PyMappingMethods>);
    finish_earlier_types();
    install_str();
    install_tuple();
    install_list();
    install_dict();
    install_iterators();
}

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
