//! The interpreter as a WebAssembly module. An instance runs one program.
#![cfg(target_family = "wasm")]

mod page;

use std::alloc::System;

use interpreter::{Allocator, Program};
use limits::{EXHAUSTED, Output};
use modules::{library, time};
use type_object::{HAS_ROOM, NEW_STACK};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator::new(System);

/// How deeply operations may nest, if the browser has the stack for it.
const DEEPEST: usize = 3000;

fn exhausted() -> ! {
    page::show_report(EXHAUSTED.as_bytes());
    std::process::abort()
}

/// Asking the page takes time, so we ask only at every twentieth level.
fn has_room(depth: usize) -> bool {
    let is_checked = (depth + 1).is_multiple_of(20);
    depth < DEEPEST && (!is_checked || page::has_stack_to_spare())
}

fn rely_on_the_page() {
    NEW_STACK.set(page::switch_stack);
    HAS_ROOM.set(has_room);
    library::LIBRARY.set(page::library_file);
    time::WALL_CLOCK.set(|| page::wall_clock());
    time::STEADY_CLOCK.set(|| page::steady_clock());
}

/// Runs a program. Unless `into` is 0, a trace has only that line, and goes into the library.
///
/// # Safety
/// The page must be offering its text, which is `length` bytes long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn run(
    length: usize,
    traced: bool,
    specialised: bool,
    into: u32,
) {
    // SAFETY: our caller says so.
    let source = unsafe { page::offered(length) };
    // SAFETY: a panic ends the instance, and the interpreter keeps nothing between runs.
    unsafe { interpreter::stay_on_this_thread() };
    interpreter::CHAPTER.enter(rely_on_the_page);
    ALLOCATOR.when_exhausted(exhausted);
    ALLOCATOR.limit(limits::MEMORY);
    let (line, library) = ((into > 0).then_some(into), into > 0);
    let alone = Program::new("<program>", &source);
    let program = Program { traced, specialised, line, library, ..alone };
    let report = program.run(Output::new(page::show_output), None);
    // `expect` would add the code that prints this error to the download.
    let Ok(json) = serde_json::to_vec(&report) else {
        unreachable!("a report is plain data")
    };
    page::show_report(&json);
}
