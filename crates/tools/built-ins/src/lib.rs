//! The types and functions of Python that the book does not teach, and that need no
//! running code.
//!
//! ```
//! use built_ins::prelude::*;
//!
//! built_ins::CHAPTER.run(|| {
//!     let shouted = call_method(&string("spam"), "upper", &[])?;
//!     assert_eq!(as_str(&shouted), Some("SPAM"));
//!     Ok(())
//! });
//! ```

pub mod bytes;
pub mod classes;
pub mod codecs;
pub mod complex;
pub mod exceptions;
pub mod host;
mod long;
pub mod module;
pub mod native;
pub mod operations;
pub mod quick;
pub mod real_names;
pub mod reduce;
pub mod sealed;
pub mod sets;
pub mod t_strings;
pub mod values;
pub mod weak;

pub use long::{long_arithmetic, long_negative, long_power};
use weak_references::Chapter;

/// What nearly every module needs, here and in the layers above.
pub mod prelude {
    pub use std::cell::{Cell, RefCell};
    pub use std::rc::Rc;

    pub use weak_references::*;

    pub use crate::bytes::{BYTES_TYPE, Buffer, as_bytes, buffer, bytes};
    pub use crate::exceptions::{base::*, classes::*};
    pub use crate::host::{self, HOST};
    pub use crate::native::{tuple, *};
    pub use crate::operations::{
        binary_op, call, call_with, contains, del_item, get_item, get_iter, hash, int,
        is_true, iter_next, iterate, rich_compare, same_or_equal, set_item,
    };
    pub use crate::quick::*;
    pub use crate::quick::{float, list, new_instance, string, tuple_of};
    pub use crate::values::conversions::str_of;
}

/// The model with the built-ins added to it.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter =
    unsafe { Chapter::after(&weak_references::CHAPTER, install) };

fn install() {
    exceptions::install();
    classes::install();
    module::install();
    values::install();
    sets::install();
    complex::install();
    t_strings::install();
    reduce::install();
    bytes::install();
    codecs::install();
    weak::install();
    sealed::install();
    real_names::install();
}
