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

mod compile;
mod native;
mod out_of_line;
mod program;
mod real_names;
mod runtime;
mod trace;
mod values;

pub use cycle_collector::{keep_gil, set_stack_switcher, stack_size};
pub use program::{Ending, Report, audit, capture, leaks_of, run, trace_line};
pub use trace::{MAX_STEPS, Picture, Step, Trace};

/// What nearly every module here needs.
mod prelude {
    pub use std::cell::{Cell, RefCell};
    pub use std::rc::Rc;

    pub use cycle_collector::*;

    pub(crate) use crate::native::*;
    pub(crate) use crate::out_of_line::{
        binary_op, call, call_with, get_item, inplace_op, int, object_get_attr,
        object_set_attr, rich_compare,
    };
    pub(crate) use crate::runtime::vm::{self, VM};
}

fn install() {
    runtime::install_first_steps();
    cycle_collector::install();
    runtime::install();
    values::install();
    real_names::install();
}

/// Readies the built-in types, once. What they own lasts for ever, so the collector is
/// spared from looking at it.
fn start_up() {
    use cycle_collector::{
        OBJECT_TYPE, flags, freeze, resume_cache, set_gc_enabled, start,
    };
    let is_first = !OBJECT_TYPE.has(flags::READY);
    set_gc_enabled(false);
    start(10, install);
    resume_cache();
    if is_first {
        freeze();
    }
}
