//! `cargo study`: lays out a learner's exercises, and checks them.

mod book;
mod commands;
mod compiler;
mod exercise;
mod folder;
mod judge;
mod manifests;
mod model;
mod progress;
mod running;
mod scaffold;
mod verify;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use course::text;

use book::Book;
use commands::Desk;
use exercise::Kind;

const USAGE: &str = "\
In the book's folder:
  cargo study init DIR        make a folder to work in, or add what it lacks
  cargo study verify [PART]   prove that starters fail and solutions pass

In your own folder, to write the model a function at a time:
  cargo study build [STAGE]   show and check the next stage
  cargo study run FILE        run a Python program on your model
  cargo study serve           serve the book, and its Lab, on your model

For a stage, an exercise or a warm-up. NAME defaults to the one that you are on:
  cargo study list            show your progress
  cargo study task [NAME]     say what to do
  cargo study check [NAME]    run its checks
  cargo study watch [NAME]    run them whenever you save
  cargo study hint [NAME]     show one more hint
  cargo study solution NAME   show a solution, and leave your file alone";

const COMMANDS: [&str; 11] = [
    "init", "verify", "build", "run", "serve", "list", "task", "check", "watch",
    "hint", "solution",
];

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

/// Does what the arguments ask.
fn run() -> Result<ExitCode> {
    let args = env::args_os().skip(1).map(|arg| {
        arg.into_string().map_err(|arg| anyhow!("{} is not Unicode", arg.display()))
    });
    let args = args.collect::<Result<Vec<_>>>()?;
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    let book = Book::find()?;
    let desk = || Desk::open(&book);
    let name = args.get(1).copied();
    let check = |kind| Ok(ExitCode::from(u8::from(!desk()?.check(name, kind)?)));
    match args[..] {
        [] | ["help", ..] | [.., "--help" | "-h"] => println!("{USAGE}"),
        ["init", dir] if !dir.starts_with('-') => {
            commands::init(&book, Path::new(dir))?
        }
        ["verify"] | ["verify", _] => verify::verify(&book, name)?,
        ["build"] | ["build", _] => return check(Some(Kind::Stage)),
        ["run", file] => return desk()?.run(file),
        ["serve", ref options @ ..] => return desk()?.serve(options),
        ["list"] => desk()?.list(),
        ["task"] | ["task", _] => desk()?.task(name)?,
        ["check"] | ["check", _] => return check(None),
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
    Ok(ExitCode::SUCCESS)
}
