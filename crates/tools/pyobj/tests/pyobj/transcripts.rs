//! The book's transcripts of `pyobj inspect`: the `.txt` files that begin with its command.
//!
//! Each is run in its own folder, on 3.14 unless it starts with `--python python3.X`.
//! With `PYOBJ_RECORD=1`, one that differs is written afresh.

use std::path::Path;
use std::{env, fs};

use regex::Regex;
use walkdir::WalkDir;

use crate::inspect::printed;
use crate::pythons::python;

const PROMPT: &str = "$ pyobj inspect ";

/// What the command prints today. It must succeed.
fn run(command: &str, folder: &Path) -> String {
    let word = Regex::new(r"'[^']*'|\S+").unwrap();
    let words = word.find_iter(command).map(|word| word.as_str().trim_matches('\''));
    let words: Vec<_> = words.collect();
    let (version, args) = match &words[..] {
        ["--python", name, args @ ..] => (name.trim_start_matches("python"), args),
        args => ("3.14", args),
    };
    let mut command = python(version).inspect(args);
    command.env("PYTHONHASHSEED", "0").env("PYTHONDONTWRITEBYTECODE", "1");
    printed(command.current_dir(folder))
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn the_transcripts_in_the_book_are_what_is_printed() {
    let book = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../src");
    let address = Regex::new("0x[0-9a-f]+").unwrap();
    let mut checked = 0;
    for path in WalkDir::new(book).into_iter().map(|entry| entry.unwrap().into_path()) {
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        let transcript = fs::read_to_string(&path).unwrap();
        let Some(rest) = transcript.strip_prefix(PROMPT) else { continue };
        let (command, shown) = rest.split_once('\n').unwrap_or((rest, ""));
        let fresh = run(command, path.parent().unwrap());
        let [new, old] = [&fresh, shown].map(|text| address.replace_all(text, "0x"));
        if new != old && env::var_os("PYOBJ_RECORD").is_some() {
            fs::write(&path, format!("{PROMPT}{command}\n{fresh}")).unwrap();
        } else {
            assert!(new == old, "{} should now have:\n{fresh}", path.display());
        }
        checked += 1;
    }
    assert!(checked > 0);
}
