//! What `cargo study` runs in a learner's folder: it finds the book, and starts the
//! real tool there. It depends on nothing, so it still builds when the book has moved.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs, io};

fn main() -> io::Result<ExitCode> {
    let book = fs::read_to_string(".study/book").unwrap_or_default();
    let book = Path::new(book.trim_end_matches(['\r', '\n']));
    if !book.join("crates/tools/study").is_dir() {
        eprintln!(
            "error: the book is no longer at \"{}\". Your work is safe.\n\
             Go to the book's folder, wherever it is now, and run:\n\n    \
             cargo study init \"{}\"",
            book.display(),
            env::current_dir()?.display()
        );
        return Ok(ExitCode::from(2));
    }
    let status = Command::new("cargo")
        .args(["run", "--quiet", "--package", "study", "--manifest-path"])
        .arg(book.join("Cargo.toml"))
        .arg("--")
        .args(env::args_os().skip(1))
        .status()?;
    Ok(ExitCode::from(status.code().map_or(2, |code| code as u8)))
}
