//! The book's command-line tool.

mod failure;
mod inspect;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Look inside Python objects. The companion to "Python Objects, Built by Hand".
#[derive(Parser)]
#[command(version, after_help = failure::EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Inspect(inspect::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Inspect(args) => inspect::main(&args),
    };
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
