//! The one use that `inspect` has for `tokenize`: finding the `$` in a built-in's signature.

use built_ins::bytes::{buffer_argument, latin_1};
use built_ins::sealed::is_library_running;
use built_ins::values::namespace::new_namespace_object;

use crate::prelude::*;

/// The length of the quoted text, the word or the single mark that `text` starts with.
fn token_length(text: &str) -> usize {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    match text.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            text[1..].find(quote).map_or(text.len(), |at| at + 2)
        }
        Some(c) if !is_word(c) => c.len_utf8(),
        _ => text.find(|c| !is_word(c)).unwrap_or(text.len()),
    }
}

fn tokenize(_: &PyObject, args: Args) -> PyResult {
    if !is_library_running() {
        unsupported!("the module tokenize (for tokenize)");
    }
    let kinds = IMPORT.get()("token")?;
    let token = |kind, text: &str| {
        new_namespace_object(&[
            ("type", get_attr(&kinds, kind)?),
            ("string", string(text)),
        ])
    };
    let mut tokens = vec![token("ENCODING", "utf-8")?];
    let read_line = only_argument("tokenize", args)?;
    while let Some(line) = catch(&STOP_ITERATION, call(read_line, &[]))? {
        let line = latin_1(&buffer_argument(&line)?);
        let mut rest = line.trim_start();
        while !rest.is_empty() {
            let (text, after) = rest.split_at(token_length(rest));
            let is_mark =
                text.len() == 1 && text.contains(|c: char| c.is_ascii_punctuation());
            tokens.push(token(if is_mark { "OP" } else { "NAME" }, text)?);
            rest = after.trim_start();
        }
    }
    get_iter(&list(tokens))
}

/// Adds it to the placeholder.
pub fn add_to(module: &PyModuleObject) -> PyResult<()> {
    module.add_functions(const { &[f("tokenize", tokenize)] })?;
    module.add("ENCODING", get_attr(&*IMPORT.get()("token")?, "ENCODING")?)
}
