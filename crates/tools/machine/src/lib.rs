//! Runs the compiler's instructions, on chapter 11's frames and with chapter 12's caches.
//!
//! Start at `eval`, the loop. It takes `steps`, which do the commonest instructions, and leave
//! the rest, and whatever a cache is not sure of, to `instructions`.

mod calling;
mod calls;
mod class_statement;
mod constants;
pub mod counts;
mod encoding;
mod eval;
pub mod evaluate;
mod formulas;
pub mod functions;
pub mod import;
mod instructions;
mod loading;
mod machine;
pub mod namespaces;
mod objects;
mod resuming;
mod routine;
mod searching;
pub mod shutdown;
mod spares;
mod steps;
pub mod trace;
mod unwinding;

use built_ins::prelude::Chapter;
pub use encoding::decode;
pub use evaluate::SYNTAX_TREE;
pub use instructions::{MATCHES_MAPPING, MATCHES_SEQUENCE, TYPING};
pub use loading::with_plain_newlines;

/// What nearly every module here needs.
mod prelude {
    pub use built_ins::prelude::*;

    pub(crate) use crate::machine::{Flow, Machine};
    pub(crate) use crate::routine::{Routine, routine_of, runnable};
}

/// The model with everything that the machine adds to it.
// SAFETY: `install` is private, and makes no object.
pub static CHAPTER: Chapter = unsafe { Chapter::after(&built_ins::CHAPTER, install) };

fn install() {
    objects::install();
    class_statement::install();
    instructions::install();
    import::install();
    built_ins::quick::FORESEE.set(formulas::foresee);
    built_ins::operations::QUICK_CALL.set(calling::call_quickly);
    built_ins::operations::QUICK_RESUME.set(resuming::next_of_generator);
}
