//! Puts the parser's errors where CPython would put them.

use ruff_python_ast::Expr;
use ruff_python_ast::token::{Token, TokenKind};
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_parser::{LexicalErrorType, ParseError, ParseErrorType};
use ruff_text_size::{Ranged, TextRange};

use super::{Tree, walk};
use crate::source::Source;
use crate::{Rejection, RejectionKind};

/// Whether it is text that makes no token, which CPython reports before any bad grammar.
pub fn is_in_token(error: &ParseError) -> bool {
    use LexicalErrorType::*;
    matches!(
        error.error,
        ParseErrorType::Lexical(
            UnclosedStringError
                | UnrecognizedToken { .. }
                | FStringError(_)
                | TStringError(_)
                | OtherError(_)
        )
    )
}

pub fn explain(source: &Source, error: &ParseError) -> Rejection {
    let (kind, message) = match &error.error {
        ParseErrorType::UnexpectedIndentation
        | ParseErrorType::Lexical(LexicalErrorType::IndentationError) => {
            (RejectionKind::Indentation, error.error.to_string())
        }
        // A stray character may well be invisible, so it is named by its number.
        ParseErrorType::Lexical(LexicalErrorType::UnrecognizedToken { tok }) => {
            let code = u32::from(*tok);
            let message = if tok.escape_debug().len() > 1 {
                format!("invalid non-printable character U+{code:04X}")
            } else {
                format!("invalid character '{tok}' (U+{code:04X})")
            };
            (RejectionKind::Syntax, message)
        }
        other => (RejectionKind::Syntax, other.to_string()),
    };
    source.reject(kind, error.location, message)
}

/// A token that was not expected inside brackets, where lines can be far apart.
pub fn in_brackets(
    source: &Source,
    tree: &Tree,
    error: &ParseError,
) -> Option<Rejection> {
    let ParseErrorType::ExpectedToken { .. } = error.error else { return None };
    let at =
        tree.tokens().partition_point(|token| token.start() < error.location.start());
    let (before, after) = tree.tokens()[..].split_at(at);
    let mut depth = 0;
    let open = before.iter().rev().find(|token| {
        depth += i32::from(is_closing(token)) - i32::from(is_opening(token));
        depth < 0
    })?;
    // The parser may have guessed that a bracket is missing, and ended the line early.
    let is_solid =
        |token: &&Token| !token.kind().is_trivia() && !token.kind().is_any_newline();
    let (previous, found) =
        (before.iter().rfind(is_solid)?, after.iter().find(is_solid)?);
    let mut search =
        Search { within: TextRange::new(open.end(), previous.end()), found: None };
    walk(&mut search, tree.syntax());
    Some(match search.found.filter(|_| starts_value(found)) {
        Some(value) => source.error(
            value.cover(found.range()),
            "invalid syntax. Perhaps you forgot a comma?",
        ),
        None => source.error(found, "invalid syntax"),
    })
}

pub fn is_opening(token: &Token) -> bool {
    matches!(token.kind(), TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace)
}

pub fn is_closing(token: &Token) -> bool {
    matches!(token.kind(), TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace)
}

fn starts_value(token: &Token) -> bool {
    use TokenKind::*;
    token.kind().is_singleton()
        || token.kind().is_soft_keyword()
        || matches!(
            token.kind(),
            Name | Int
                | Float
                | Complex
                | String
                | FStringStart
                | TStringStart
                | Lbrace
                | Lambda
        )
}

/// Looks for the largest single value at the end of a range.
struct Search {
    within: TextRange,
    found: Option<TextRange>,
}

impl Visitor<'_> for Search {
    fn visit_expr(&mut self, node: &Expr) {
        let is_single = match node {
            Expr::Tuple(tuple) => tuple.parenthesized,
            Expr::Generator(lazy) => lazy.parenthesized,
            _ => true,
        };
        if is_single
            && node.end() == self.within.end()
            && node.start() >= self.within.start()
        {
            self.found = Some(node.range());
        } else {
            visitor::walk_expr(self, node);
        }
    }
}
