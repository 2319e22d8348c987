//! Runs Python with no short cuts, on whatever model it is linked with. `cargo study`
//! links it with a learner's.

use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

use interpreter::{Ending, run_in_full};

#[global_allocator]
static ALLOCATOR: runner::Allocator = runner::allocator();

fn main() -> io::Result<ExitCode> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [command, file] = &arguments[..] else {
        return runner::main(&ALLOCATOR, run_in_full).map(|()| ExitCode::SUCCESS);
    };
    assert_eq!(command, "run", "the only other command");
    let report = run_in_full(
        &file.to_string_lossy(),
        &fs::read_to_string(file)?,
        io::stdout(),
        false,
    );
    io::stderr().write_all(report.errors.as_bytes())?;
    Ok(ExitCode::from(report.ending.exit_code()))
}
