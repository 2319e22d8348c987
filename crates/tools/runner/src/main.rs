//! Runs Python with no short cuts, on whatever model it is linked with. `cargo study`
//! links it with a learner's.

use std::alloc::System;
use std::io;
use std::process::ExitCode;
use std::{env, fs};

use interpreter::{Allocator, Program, folder_of};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator::new(System);

/// Runs the file that `run FILE` names. With no file, it works for the book's server.
fn main() -> io::Result<ExitCode> {
    let Some(file) = env::args_os().nth(2) else {
        return runner::main(&ALLOCATOR, false).map(|()| ExitCode::SUCCESS);
    };
    let source = match fs::read(&file).and_then(interpreter::decode) {
        Ok(source) => source,
        Err(error) => {
            eprintln!("error: cannot read {}: {error}", file.display());
            return Ok(ExitCode::from(2));
        }
    };
    let (name, folder) = (file.to_string_lossy(), folder_of(file.as_ref()));
    let program =
        Program { folder, specialised: false, ..Program::new(&name, &source) };
    let report = program.run(io::stdout(), Some(Box::new(io::stderr())));
    Ok(ExitCode::from(report.exit_code))
}
