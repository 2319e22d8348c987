//! The process that runs one program. It reads a line of JSON, and writes the messages.

use std::{io, process, thread};

use anyhow::Result;
use limits::{Memory, Output};
use serde_json::json;

use super::Program;

/// The hidden subcommand that starts it.
pub const COMMAND: &str = "run-program";

/// Its exit code when it has run out of memory.
pub(super) const EXHAUSTED: i32 = 4;

/// What its allocator does at the limit.
pub fn exhausted() -> ! {
    process::exit(EXHAUSTED)
}

/// Runs the program. `memory` must be the global allocator.
pub fn main(memory: &Memory) -> Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let Program { source, traced } = serde_json::from_str(&line)?;
    // The server keeps the time. If it dies, our input closes, and we must not outlive it.
    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(1)
    });
    memory.enforce();
    let output =
        Output::new(|bytes| send(json!({"output": String::from_utf8_lossy(bytes)})));
    send(json!({"report": interpreter::run("<program>", &source, output, traced)}));
    Ok(())
}

/// The line is made first, so that running out of memory cannot leave half of it written.
fn send(message: serde_json::Value) {
    let line = message.to_string();
    println!("{line}");
}
