//! The process that runs one program for the book's server. It reads a line of JSON, and
//! writes a line for each message that the page's own worker would have sent.

use std::{io, process, thread};

use interpreter::{Allocator, Start};
use limits::Output;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// The subcommand that starts it.
pub const COMMAND: &str = "run-program";

/// Its exit code when it has run out of memory.
pub const EXHAUSTED: i32 = 4;

/// What it is asked to run.
#[derive(Default, Deserialize, Serialize)]
pub struct Program {
    /// The Python.
    pub source: String,
    /// Whether the report should have the steps.
    pub traced: bool,
    /// Where they start.
    #[serde(default)]
    pub start: Start,
    /// Whether they go into the library.
    #[serde(default)]
    pub library: bool,
}

/// Runs the program, with short cuts or without. `allocator` has to be the global one.
pub fn main(allocator: &Allocator, specialised: bool) -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let Program { source, traced, start, library } = serde_json::from_str(&line)?;
    // The server keeps the time. If it dies, our input closes, and we must not outlive it.
    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(1)
    });
    allocator.when_exhausted(|| process::exit(EXHAUSTED));
    allocator.limit(limits::MEMORY);
    let output =
        Output::new(|bytes| send(json!({"output": String::from_utf8_lossy(bytes)})));
    let alone = interpreter::Program::new("<program>", &source);
    let program = interpreter::Program {
        specialised,
        traced,
        start,
        library,
        when_full: Some(|trace| send(json!({"trace": trace}))),
        ..alone
    };
    send(json!({"report": program.run(output, None)}));
    Ok(())
}

/// The line is made first, so that running out of memory cannot leave half of it written.
fn send(message: serde_json::Value) {
    let line = message.to_string();
    println!("{line}");
}
