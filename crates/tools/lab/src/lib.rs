//! The interpreter as a WebAssembly module. An instance runs one program.
#![cfg(target_family = "wasm")]

use std::alloc::System;

use interpreter::Allocator;
use limits::{EXHAUSTED, Output};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator::new(System);

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Has the page write the program's text here.
    fn read_program(buffer: *mut u8);
    /// Has the page call `resume(task)`, on a new stack if it can make one.
    fn on_new_stack(task: *mut ());
    /// Shows the page some output.
    safe fn write_output(bytes: *const u8, length: usize);
    /// Shows the page the report, as JSON.
    safe fn write_report(bytes: *const u8, length: usize);
}

fn exhausted() -> ! {
    write_report(EXHAUSTED.as_ptr(), EXHAUSTED.len());
    std::process::abort()
}

fn switch_stack(mut task: &mut dyn FnMut()) {
    // SAFETY: the page calls `resume` before it returns.
    unsafe { on_new_stack((&raw mut task).cast()) }
}

/// # Safety
/// `task` must be the one that was just given to `on_new_stack`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resume(task: *mut ()) {
    // SAFETY: `switch_stack` is still waiting, with this on its stack.
    unsafe { (*task.cast::<&mut dyn FnMut()>())() }
}

/// Runs the page's program, which is `length` bytes long.
#[unsafe(no_mangle)]
pub extern "C" fn run(length: usize, traced: bool) {
    let mut source = vec![0; length];
    // SAFETY: the page writes as many bytes as it said.
    unsafe { read_program(source.as_mut_ptr()) };
    // SAFETY: a panic ends the instance, and the interpreter keeps nothing between runs.
    unsafe { interpreter::stay_on_this_thread() };
    interpreter::CHAPTER.enter(|| interpreter::NEW_STACK.set(switch_stack));
    ALLOCATOR.when_exhausted(exhausted);
    ALLOCATOR.limit(limits::MEMORY);
    let output = Output::new(|bytes| write_output(bytes.as_ptr(), bytes.len()));
    let report = interpreter::run(
        "<program>",
        &String::from_utf8_lossy(&source),
        output,
        traced,
    );
    // `expect` would add the code that prints this error to the download.
    let Ok(json) = serde_json::to_vec(&report) else {
        unreachable!("a report is plain data")
    };
    write_report(json.as_ptr(), json.len());
}
