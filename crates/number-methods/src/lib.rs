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
mod float_repr;
mod int;
mod int_math;
mod not_implemented;
mod operator;
mod schoolbook;
mod shortcuts;
mod small_ints;
mod suite;
mod ternary;
mod unary;

pub use num_bigint::BigInt;
pub use type_object::*;

pub use binary::*;
pub use boolean::*;
pub use compare::*;
pub use convert::*;
pub use digits::*;
pub use float::*;
pub use float_repr::*;
pub use int::*;
pub use not_implemented::*;
pub use operator::*;
pub use shortcuts::*;
pub use suite::*;
pub use ternary::*;
pub use unary::*;

/// Adds this chapter's types and fills their slots, after those of earlier chapters.
pub fn install() {
    type_object::install();
    add_step(Stage::AfterInheriting, inherit_suite::<PyNumberMethods>);
    not_implemented::install_not_implemented();
    int::install_int();
    boolean::install_bool();
    float::install_float();
}

/// Runs `program` on the model as it stands at the end of this chapter.
///
/// # Panics
/// If the program ends with an exception, or leaks an object.
pub fn run(program: impl FnOnce() -> PyResult<()> + Send) {
    run_chapter(3, install, program);
}
