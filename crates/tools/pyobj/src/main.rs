//! The book's command-line tool.

mod failure;
mod inspect;
mod memory;
mod run;
mod script;
mod trace;
mod tree;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Run Python on a model of CPython's objects, step through it, or read real ones
///
/// The companion to "Python Objects, Built by Hand".
#[derive(Parser)]
#[command(version, after_help = failure::EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    Trace(trace::Args),
    Inspect(inspect::Args),
}

fn main() -> ExitCode {
    memory::report_exhaustion();
    let result = match Cli::parse().command {
        Command::Run(args) => run::main(&args),
        Command::Trace(args) => trace::main(&args),
        Command::Inspect(args) => inspect::main(&args),
    };
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
