//! Escapes such as `\ud800`, which the parser would quietly turn into another character.

use ruff_python_ast::token::{Token, TokenKind};

/// The first piece of a string literal that has one.
pub fn first<'a>(source: &str, tokens: &'a [Token]) -> Option<&'a Token> {
    tokens.iter().find(|token| {
        matches!(token.kind(), TokenKind::String | TokenKind::FStringMiddle)
            && !token.unwrap_string_flags().is_raw_string()
            && has_one(&source[ruff_text_size::Ranged::range(*token)])
    })
}

fn has_one(literal: &str) -> bool {
    let mut escapes = literal.split(r"\\").flat_map(|part| part.split('\\').skip(1));
    escapes.any(|escape| {
        let digits = match escape.as_bytes() {
            [b'u', ..] => escape.get(1..5),
            [b'U', ..] => escape.get(1..9),
            _ => None,
        };
        let code = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        matches!(code, Some(0xd800..0xe000))
    })
}
