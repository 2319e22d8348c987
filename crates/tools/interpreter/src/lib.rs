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

mod advice;
mod allocator;
mod free_lists;
mod program;
mod ways;

pub use allocator::Allocator;
pub use built_ins::host::interrupt;
pub use built_ins::prelude::{NEW_STACK, stack_size, stay_on_this_thread};
pub use machine::decode;
pub use machine::trace::{
    Failure, MAX_STEPS, Picture, Reason, Run, SECTIONS, Start, Step, Trace,
};
pub use modules::CHAPTER;
pub use program::{Ending, Program, Report, folder_of};
pub use ways::{audit, capture, leaks_of, run};
