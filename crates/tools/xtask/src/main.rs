//! `cargo xtask`: the book's commands.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use xtask::mermaid::Diagrams;
use xtask::preprocessor::{Directives, over_stdio};
use xtask::search::Search;
use xtask::{bench, cpython, dist, extension, serve, site};

#[global_allocator]
static ALLOCATOR: interpreter::Allocator =
    interpreter::Allocator::new(std::alloc::System);

/// Builds, serves and checks the book.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Build the book, serve it on this machine, and rebuild it when a file changes
    Serve {
        /// The port to listen on
        #[arg(long, default_value_t = 3000)]
        port: u16,
        /// How long a program may take, when it is the server that runs it
        #[arg(long, value_name = "SECONDS", default_value_t = 30)]
        time_limit: u32,
        /// For `cargo study serve`: the folder where it keeps a learner's model
        #[arg(long, hide = true)]
        model: Option<PathBuf>,
    },
    /// Build the site into book/
    Build,
    /// Pack the site and its licence notices into one archive, in target/dist/
    Dist,
    /// Check the recorded outputs, layouts and behaviour against real interpreters
    Cpython {
        /// Write the recordings afresh instead of checking them
        #[arg(long)]
        record: bool,
        /// An interpreter to use; may be repeated [default: search PATH and pyenv]
        #[arg(long, value_name = "PATH")]
        python: Vec<PathBuf>,
    },
    Bench(bench::Args),
    Extension(extension::Args),
    /// Act as an mdBook preprocessor, for the stock `mdbook` command
    #[command(hide = true)]
    Preprocess {
        /// Be the one that follows mdbook-mermaid
        #[arg(long)]
        diagrams: bool,
        /// Be the last one, which gathers the text for search
        #[arg(long)]
        search: bool,
        /// Given when mdBook only asks whether a renderer is supported
        supports: Vec<String>,
    },
    /// Run one program for `serve`
    #[command(hide = true, name = runner::COMMAND)]
    RunProgram,
}

fn main() -> ExitCode {
    let root = pages::repository();
    let result = match Cli::parse().command {
        Command::Serve { port, time_limit, model } => {
            serve::serve(root, port, Duration::from_secs(time_limit.into()), model)
        }
        Command::Build => site::build_to_publish(root, &root.join("book"))
            .map(|()| println!("The site is in book/.")),
        Command::Dist => dist::pack(root)
            .map(|archive| println!("The archive is {}", archive.display())),
        Command::Cpython { record, python } => cpython::run(root, &python, record),
        Command::Bench(args) => bench::run(root, &args),
        Command::Extension(args) => extension::run(root, &args),
        Command::Preprocess { supports, .. } if !supports.is_empty() => Ok(()),
        Command::Preprocess { diagrams: true, .. } => over_stdio(&Diagrams),
        Command::Preprocess { search: true, .. } => over_stdio(&Search),
        Command::Preprocess { .. } => over_stdio(&Directives),
        Command::RunProgram => runner::main(&ALLOCATOR, true).map_err(Into::into),
    };
    if let Err(error) = &result {
        eprintln!("error: {error:#}");
    }
    ExitCode::from(u8::from(result.is_err()))
}
