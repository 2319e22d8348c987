//! Runs Python programs on the book's object model.
//!
//! Every value is one of the book's objects, and every operator, attribute access and
//! call goes through the chapter crates. What CPython has and the model lacks stops the
//! program, by name: see [`Ending::Unsupported`].
//!
//! ```
//! let (output, report) = interpreter::capture("sum.py", "print(1 + 2.5)", false);
//! assert_eq!(output, "3.5\n");
//! assert_eq!(report.ending, interpreter::Ending::Finished);
//! ```

mod allocator;
mod compile;
mod encoding;
mod free_lists;
mod program;
mod runtime;
mod trace;

use built_ins::values;
use specialisation::Chapter;

pub use allocator::Allocator;
pub use encoding::decode;
pub use program::{
    Ending, Report, audit, capture, leaks_of, run, run_in_full, run_to, trace_line,
};
pub use runtime::vm::interrupt;
pub use specialisation::{NEW_STACK, stack_size, stay_on_this_thread};
pub use trace::{MAX_STEPS, Picture, Step, Trace};

/// What nearly every module here needs.
mod prelude {
    pub use built_ins::host::{self as vm, HOST as VM};
    pub use built_ins::prelude::*;
}

/// The model with everything that the interpreter adds to it.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter = unsafe { Chapter::after(&built_ins::CHAPTER, install) };

fn install() {
    runtime::install();
}
