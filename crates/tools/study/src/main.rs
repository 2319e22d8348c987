//! `cargo study`: lays out a learner's exercises, and checks them.

mod book;
mod commands;
mod folder;
mod judge;
mod progress;
mod scaffold;
mod text;
mod verify;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use book::Book;
use commands::Desk;

const USAGE: &str = "\
In the book's folder:
  cargo study init DIR        make a folder of exercises, or add what it lacks
  cargo study verify          prove that starters fail and solutions pass

In your own folder, where NAME defaults to the first unsolved exercise:
  cargo study list            show your progress
  cargo study task [NAME]     say what to do
  cargo study check [NAME]    run an exercise's checks
  cargo study watch [NAME]    run them whenever you save
  cargo study hint [NAME]     show one more hint
  cargo study solution NAME   show a solution, and leave your file alone";

const COMMANDS: [&str; 8] =
    ["init", "verify", "list", "task", "check", "watch", "hint", "solution"];

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Does what the arguments ask. The answer is false if an exercise failed its checks.
fn run() -> Result<bool> {
    let args = env::args_os().skip(1).map(|arg| {
        arg.into_string().map_err(|arg| anyhow!("{} is not Unicode", arg.display()))
    });
    let args = args.collect::<Result<Vec<_>>>()?;
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    let book = Book::find()?;
    let desk = || Desk::open(&book);
    let name = args.get(1).copied();
    match args[..] {
        [] | ["help", ..] | [.., "--help" | "-h"] => println!("{USAGE}"),
        ["init", dir] if !dir.starts_with('-') => {
            commands::init(&book, Path::new(dir))?
        }
        ["verify"] => verify::verify(&book)?,
        ["list"] => desk()?.list(),
        ["task"] | ["task", _] => desk()?.task(name)?,
        ["check"] | ["check", _] => return desk()?.check(name),
        ["watch"] | ["watch", _] => desk()?.watch(name)?,
        ["hint"] | ["hint", _] => desk()?.hint(name)?,
        ["solution", name] => print!("{}", book.exercise(name)?.solution()?),
        [command, ..] if COMMANDS.contains(&command) => {
            bail!("those are not the arguments that `{command}` takes\n\n{USAGE}")
        }
        [other, ..] => {
            bail!(
                "there is no command `{other}`.{}\n\n{USAGE}",
                text::suggest(other, COMMANDS)
            )
        }
    }
    Ok(true)
}
