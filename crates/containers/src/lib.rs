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
mod dict_slots;
pub mod dict_table;
mod fallbacks;
mod hash;
mod intern;
mod items;
mod iterate;
mod list;
mod shortcuts;
mod string;
mod string_repr;
mod string_slots;
mod subscript;
mod suites;
mod truth;
mod tuple;

pub use number_methods::*;

pub use compare::*;
pub use dict::*;
pub use hash::*;
pub use intern::*;
pub use items::*;
pub use iterate::*;
pub use list::*;
pub use shortcuts::{binary_op, get_item, inplace_op, quick_item, rich_compare};
pub use string::*;
pub use string_repr::{escape_by_number, quoted};
pub use subscript::*;
pub use suites::*;
pub use truth::*;
pub use tuple::*;

/// Adds this chapter's types and fills their slots, after those of earlier chapters.
pub fn install() {
    number_methods::install();
    add_step(Stage::AfterInheriting, inherit_suite::<PySequenceMethods>);
    add_step(Stage::AfterInheriting, inherit_suite::<PyMappingMethods>);
    intern::install_interning();
    hash::install_hashes();
    compare::install_comparison();
    truth::install_truth();
    string_slots::install_str();
    tuple::install_tuple();
    list::install_list();
    dict_slots::install_dict();
    iterate::install_iterators();
}

/// Runs `program` on the model as it stands at the end of this chapter.
///
/// # Panics
/// If the program ends with an exception, or leaks an object.
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    run_chapter(4, install, program);
}
