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

/// Has a lack of memory end that way, be it for an object or for the program's stack.
pub fn report_exhaustion() {
    ALLOCATOR.when_exhausted(give_up);
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| match info.payload_as_str() {
        Some(message)
            if message.starts_with("out of memory")
                || message.contains("mmap failed") =>
        {
            give_up()
        }
        _ => usual(info),
    }));
}
