//! What happens when the system has no more memory to give.
//!
//! Rust's answer is to abort. Ours is to write out what the program has printed, say
//! `MemoryError`, and exit as for any other exception.

use std::io::{self, Write};
use std::{panic, process};

use interpreter::Allocator;
use mimalloc::MiMalloc;

/// A Python program is mostly small allocations, on which mimalloc beats the system's.
#[global_allocator]
static ALLOCATOR: Allocator<MiMalloc> = Allocator::new(MiMalloc);

#[cold]
fn give_up() -> ! {
    // If either stream has closed, the exit code is all that is left.
    _ = crate::run::write_pending();
    _ = io::stderr().write_all(b"MemoryError: the system has no more memory to give\n");
    process::exit(1)
}

/// Has a lack of memory for an object end that way.
pub fn report_exhaustion() {
    ALLOCATOR.when_exhausted(give_up);
}

/// Runs `task` on a stack that is as large as a program's, or ends that way if there is none.
pub fn with_stack<R>(task: impl FnOnce() -> R) -> R {
    // `stacker` panics if it is refused, and nothing else runs before the task does.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| give_up()));
    stacker::grow(interpreter::stack_size(), || {
        panic::set_hook(usual);
        task()
    })
}
