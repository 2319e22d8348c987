//! Prints the instructions and marks of a program: `cargo run -p compiler --example list < FILE`.
//!
//! No arithmetic is folded, since that takes the object model.

use compiler::{Mode, Options, compile};

fn main() -> std::io::Result<()> {
    let source = std::io::read_to_string(std::io::stdin())?.replace("\r\n", "\n");
    let options = Options {
        mode: Mode::Exec,
        marked: true,
        future_annotations: false,
        fold: |_| None,
    };
    match compile(&source, options) {
        Ok(unit) => print!("{unit}"),
        Err(rejection) => println!("{rejection:?}"),
    }
    Ok(())
}
