//! The book's transcripts of `pyobj inspect`: the `.txt` files that begin with its command.
//!
//! Each is run in its own folder, on 3.14 unless it starts with `--python python3.X`.
//! One that sets `PYTHONPATH` to chapter 16's modules is run at the root, once they are
//! built. With `PYOBJ_RECORD=1`, one that differs is written afresh.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use regex::Regex;
use walkdir::WalkDir;

use crate::inspect::printed;
use crate::outcome;
use crate::pythons::python;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../..");
const MODULES: &str = "target/extension";

fn build_modules() {
    let mut command = Command::new(env!("CARGO"));
    command.args(["xtask", "extension", "--python"]).arg(&python("3.14").path);
    let built = outcome(command.current_dir(ROOT));
    assert_eq!(built.code, Some(0), "{}", built.stderr);
}

/// What the command prints today. It must succeed.
fn run(line: &str, folder: &Path) -> String {
    let (prompt, command) = line.split_once("pyobj inspect ").unwrap();
    let word = Regex::new(r"'[^']*'|\S+").unwrap();
    let words = word.find_iter(command).map(|word| word.as_str().trim_matches('\''));
    let words: Vec<_> = words.collect();
    let (version, args) = match &words[..] {
        ["--python", name, args @ ..] => (name.trim_start_matches("python"), args),
        args => ("3.14", args),
    };
    let mut command = python(version).inspect(args);
    command.env("PYTHONHASHSEED", "0").env("PYTHONDONTWRITEBYTECODE", "1");
    if prompt == "$ " {
        return printed(command.current_dir(folder));
    }
    assert_eq!(prompt, format!("$ PYTHONPATH={MODULES} "), "cannot run {line}");
    build_modules();
    printed(command.env("PYTHONPATH", MODULES).current_dir(ROOT))
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn the_transcripts_in_the_book_are_what_is_printed() {
    let book = Path::new(ROOT).join("src");
    let address = Regex::new("0x[0-9a-f]+").unwrap();
    let mut checked = 0;
    for path in WalkDir::new(book).into_iter().map(|entry| entry.unwrap().into_path()) {
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        let transcript = fs::read_to_string(&path).unwrap();
        let (command, shown) = transcript.split_once('\n').unwrap_or((&transcript, ""));
        if !(command.starts_with("$ ") && command.contains("pyobj inspect ")) {
            continue;
        }
        let fresh = run(command, path.parent().unwrap());
        let [new, old] = [&fresh, shown].map(|text| address.replace_all(text, "0x"));
        if new != old && env::var_os("PYOBJ_RECORD").is_some() {
            fs::write(&path, format!("{command}\n{fresh}")).unwrap();
        } else {
            assert!(new == old, "{} should now have:\n{fresh}", path.display());
        }
        checked += 1;
    }
    assert!(checked > 0);
}
