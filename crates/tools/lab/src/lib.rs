//! The interpreter as a WebAssembly module. An instance runs one program.
#![cfg(target_family = "wasm")]

mod page;

use std::alloc::System;

use interpreter::{Allocator, Program, Run, Start};
use limits::{EXHAUSTED, Output};
use modules::{library, time};
use serde::Serialize;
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

/// `expect` would add the code that prints the error to the download.
fn as_json(data: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(data).unwrap_or_else(|_| unreachable!("it is plain data"))
}

/// Runs a program. A trace starts at the place that has this `number` and is of this `kind`,
/// which counts the variants of [`Start`]. Only a run has a `line`.
///
/// # Safety
/// The page must be offering its text, which is `length` bytes long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn run(
    length: usize,
    traced: bool,
    specialised: bool,
    library: bool,
    kind: u32,
    number: u64,
    line: u32,
) {
    // SAFETY: our caller says so.
    let source = unsafe { page::offered(length) };
    // SAFETY: a panic ends the instance, and the interpreter keeps nothing between runs.
    unsafe { interpreter::stay_on_this_thread() };
    interpreter::CHAPTER.enter(rely_on_the_page);
    ALLOCATOR.when_exhausted(exhausted);
    ALLOCATOR.limit(limits::MEMORY);
    let start = match kind {
        1 => Start::Mark(number),
        2 => Start::After(number),
        3 => Start::Outside(number),
        4 => Start::Run(Run { line, time: number }),
        _ => Start::Beginning,
    };
    let alone = Program::new("<program>", &source);
    let program = Program {
        traced,
        specialised,
        start,
        library,
        when_full: Some(|trace| page::show_trace(&as_json(trace))),
        ..alone
    };
    let report = program.run(Output::new(page::show_output), None);
    page::show_report(&as_json(&report));
}
