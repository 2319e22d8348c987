//! Chapter 3: what happens in `1 + 2.5`.
//!
//! This crate adds the number suite, the rules that choose whose slot to call, and
//! three types that fill it: `int`, `bool` and `float`.
//!
//! ```
//! use number_methods::*;
//!
//! run(|| {
//!     let sum = binary_op(Op::Add, &int(1), &float(2.5))?;
//!     assert_eq!(repr(&sum)?, "3.5");
//!     Ok(())
//! });
//! ```

mod binary;
mod boolean;
mod compare;
mod convert;
mod digits;
mod float;
mod float_math;
mod int;
mod int_math;
mod not_implemented;
mod operator;
mod small_ints;
mod suite;
mod support;
mod ternary;
mod unary;

pub use num_bigint::BigInt;
#[doc(no_inline)]
pub use type_object::*;

pub use self::{binary::*, boolean::*, compare::*, convert::*, digits::*, float::*};
use self::{float_math::*, int_math::*, small_ints::*};
pub use self::{int::*, not_implemented::*, operator::*};
pub use self::{suite::*, support::*, ternary::*, unary::*};

/// The model as it stands at the end of this chapter.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter = unsafe { Chapter::after(&type_object::CHAPTER, install) };

fn install() {
    add_step(Stage::AfterInheriting, inherit_suite::<PyNumberMethods>);
    install_not_implemented();
    install_int();
    install_bool();
    install_float();
}

/// Runs `program` on that model. See [`Chapter::run`].
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    CHAPTER.run(program);
}
