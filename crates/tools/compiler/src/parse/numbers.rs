//! A number with no space between it and the next word, as in `1if x else 2`.

use ruff_python_ast::token::{Token, TokenKind};
use ruff_text_size::Ranged;

use crate::source::Source;

/// The words that CPython puts up with there, since old programs have them.
const TOLERATED: [&str; 8] = ["and", "else", "for", "if", "in", "is", "not", "or"];

/// If the token is such a number, the complaint: `Ok` for a warning, and `Err` for an error.
pub fn run_on(source: &Source, token: &Token) -> Option<Result<String, String>> {
    if !matches!(token.kind(), TokenKind::Int | TokenKind::Float | TokenKind::Complex) {
        return None;
    }
    let is_gap = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    let after = &source.text[token.end().to_usize()..];
    let word = after.split(is_gap).next().filter(|word| !word.is_empty())?;
    let kind = match source.text.as_bytes()[token.start().to_usize()..] {
        [b'0', b'x' | b'X', ..] => "hexadecimal",
        [b'0', b'o' | b'O', ..] => "octal",
        [b'0', b'b' | b'B', ..] => "binary",
        _ if token.kind() == TokenKind::Complex => "imaginary",
        _ => "decimal",
    };
    let complaint = format!("invalid {kind} literal");
    Some(if TOLERATED.contains(&word) { Ok(complaint) } else { Err(complaint) })
}
